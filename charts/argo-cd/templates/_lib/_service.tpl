{{/* The spec lines that every Service of a component has. */}}
{{- define "argocd.service.spec" -}}
selector: {{ toJson .selector }}
{{- include "argocd.fields" (pick .argocd.values.global.dualStack "ipFamilyPolicy" "ipFamilies") }}
{{- end }}

{{/* A Service with the one port of a `service` section. */}}
{{- define "argocd.service" }}
apiVersion: v1
kind: Service
spec:
  {{- include "argocd.service.spec" . | nindent 2 }}
  {{- include "argocd.fields" (pick .values.service "type" "trafficDistribution") | indent 2 }}
  ports: [{name: {{ toJson .values.service.portName }}, port: {{ toJson .values.service.port }}, targetPort: {{ .traits.serviceTarget }}}]
{{- end }}
