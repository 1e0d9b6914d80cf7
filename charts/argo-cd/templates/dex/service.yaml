{{- include "argocd.render" (list . "dex" "argocd.dex.service") }}

{{- define "argocd.dex.service" }}
apiVersion: v1
kind: Service
metadata:
  {{- if .values.metrics.enabled }}
  {{- include "argocd.metrics.metadata" (list . .values.servicePortMetrics) | nindent 2 }}
  {{- else }}
  {{- include "argocd.metadata" .values.metrics.service | nindent 2 }}
  {{- end }}
spec:
  {{- include "argocd.service.spec" . | nindent 2 }}
  ports:
    - {name: {{ toJson .values.servicePortHttpName }}, port: {{ toJson .values.servicePortHttp }}, targetPort: http}
    - {name: {{ toJson .values.servicePortGrpcName }}, port: {{ toJson .values.servicePortGrpc }}, targetPort: grpc}
    {{- if .values.metrics.enabled }}
    - {name: {{ toJson .values.metrics.service.portName }}, port: {{ toJson .values.servicePortMetrics }}, targetPort: metrics}
    {{- end }}
{{- end }}
