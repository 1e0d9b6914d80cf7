{{- include "argocd.render" (list . "dex" "argocd.dex.service") }}

{{- define "argocd.dex.service" }}
apiVersion: v1
kind: Service
{{- if .values.metrics.enabled }}
metadata:
  {{- include "argocd.metrics.metadata" (list . .values.servicePortMetrics) | nindent 2 }}
{{- else }}
metadata: {{ pick .values.metrics.service "labels" "annotations" | toJson }}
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
