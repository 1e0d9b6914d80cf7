{{- define "argocd.build.service" }}
  {{- include "argocd.object" (dict "component" . "target" "service" "manifest" (include "argocd.service" .)) }}
{{- end }}

{{/* A Service with the one port of a `service` section. */}}
{{- define "argocd.service" }}
{{- $service := .values.service }}
apiVersion: v1
kind: Service
metadata: {{ pick $service "labels" "annotations" | toJson }}
spec:
  {{- include "argocd.optionalFields" (pick $service "type" "trafficDistribution") | nindent 2 }}
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - name: {{ toJson $service.portName }}
      port: {{ toJson $service.port }}
      targetPort: {{ .traits.serviceTarget }}
{{- end }}

{{- define "argocd.service.ipFamilies" }}
  {{- include "argocd.optionalFields" .argocd.values.global.dualStack }}
{{- end }}
