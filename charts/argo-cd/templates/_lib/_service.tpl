{{/* The spec lines that every Service of a component has. */}}
{{- define "argocd.service.spec" -}}
selector: {{ toJson .selector }}
{{- include "argocd.fields" (pick .root.argocd.values.global.dualStack "ipFamilyPolicy" "ipFamilies") }}
{{- end }}

{{/* (list component target): a Service with the one port of a `service` section. */}}
{{- define "argocd.service.single" }}
{{- $service := (first .).values.service }}
apiVersion: v1
kind: Service
metadata:
  {{- include "argocd.metadata" $service | nindent 2 }}
spec:
  {{- include "argocd.service.spec" (first .) | nindent 2 }}
  {{- include "argocd.fields" (pick $service "type" "trafficDistribution") | indent 2 }}
  ports:
    - {name: {{ toJson $service.portName }}, port: {{ toJson $service.port }}, targetPort: {{ last . }}}
{{- end }}
