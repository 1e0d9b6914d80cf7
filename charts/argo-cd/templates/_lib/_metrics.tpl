{{/* The labels, as JSON, by which a ServiceMonitor finds a component's metrics Service. */}}
{{- define "argocd.metrics.selector" }}
  {{- include "argocd.selectorLabels" (dict "context" .root "component" .values.name "name" (replace "%s" .values.name .traits.metricsName)) }}
{{- end }}

{{- define "argocd.metrics.serviceName" }}{{ include "argocd.name.fit" (list .fullname "-metrics" 63) }}{{ end }}

{{/* (list component port): the metadata lines of a Service that exposes metrics. */}}
{{- define "argocd.metrics.metadata" }}
  {{- $service := (first .).values.metrics.service }}
  {{- $scrape := ternary (dict "prometheus.io/scrape" true "prometheus.io/port" (last .)) dict (first .).argocd.values.global.addPrometheusAnnotations -}}
labels: {{ include "argocd.text.map" (list (include "argocd.metrics.selector" (first .) | fromJson) $service.labels) }}
annotations: {{ include "argocd.text.map" (list $scrape $service.annotations) }}
{{- end }}

{{- define "argocd.metricsService" }}
{{- with and .values.metrics.enabled .values.metrics.service }}
{{- $port := .servicePort | default $.values.metrics.port }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "argocd.metrics.serviceName" $ | toJson }}
  {{- include "argocd.metrics.metadata" (list $ $port) | nindent 2 }}
spec:
  {{- include "argocd.service.spec" (dict "argocd" $.argocd "selector" ($.metricsPodSelector | default $.selector)) | nindent 2 }}
  {{- include "argocd.fields" (pick . "type" (ternary "clusterIP" "" (eq (.type | default "ClusterIP") "ClusterIP"))) | indent 2 }}
  ports: [{name: {{ toJson .portName }}, port: {{ toJson $port }}, targetPort: {{ $.traits.metricsTarget | default "metrics" }}}]
{{- end }}
{{- end }}
