{{- include "argocd.print" (dict "root" . "objects" (list "dex/service")) }}

{{- define "argocd.build.dex.service" }}
  {{- include "argocd.object" (dict "component" . "target" "service" "manifest" (include "argocd.dex.service" .)) }}
{{- end }}

{{- define "argocd.dex.service" }}
{{- $values := .values }}
apiVersion: v1
kind: Service
metadata:
  {{- if $values.metrics.enabled }}
  {{- include "argocd.metricsMetadata" (dict "component" . "port" $values.servicePortMetrics) | nindent 2 }}
  {{- else }}
  labels: {{ toJson $values.metrics.service.labels }}
  annotations: {{ toJson $values.metrics.service.annotations }}
  {{- end }}
spec:
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - name: {{ toJson $values.servicePortHttpName }}
      port: {{ toJson $values.servicePortHttp }}
      targetPort: http
      {{- /* It speaks TLS, and a service mesh would take it for plain HTTP by its name. */}}
      appProtocol: TCP
    - name: {{ toJson $values.servicePortGrpcName }}
      port: {{ toJson $values.servicePortGrpc }}
      targetPort: grpc
    {{- if $values.metrics.enabled }}
    - name: {{ toJson $values.metrics.service.portName }}
      port: {{ toJson $values.servicePortMetrics }}
      targetPort: metrics
    {{- end }}
{{- end }}
