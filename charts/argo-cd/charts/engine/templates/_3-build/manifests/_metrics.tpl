{{- define "argocd.build.metrics" }}
  {{- $metrics := .values.metrics }}
  {{- if and $metrics.enabled (not .traits.metricsInService) }}
    {{- include "argocd.object" (dict "component" . "target" "metricsService"
      "manifest" (include "argocd.metricsService" .)) }}
  {{- end }}
  {{- if and $metrics.enabled $metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" . "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.metricsService" }}
{{- $service := .values.metrics.service }}
{{- $port := $service.servicePort | default .values.metrics.port }}
{{- $selector := ternary .selector (include "argocd.metricsLabels" . | fromJson) (empty .traits.metricsByLabel) }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "argocd.metricsServiceName" . | toJson }}
  {{- include "argocd.metricsMetadata" (dict "component" . "port" $port) | nindent 2 }}
spec:
  {{- with $service.type }}
  type: {{ toJson . }}
  {{- end }}
  {{- if and $service.clusterIP (eq ($service.type | default "ClusterIP") "ClusterIP") }}
  clusterIP: {{ toJson $service.clusterIP }}
  {{- end }}
  selector: {{ toJson $selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - name: {{ toJson $service.portName }}
      port: {{ toJson $port }}
      targetPort: {{ .traits.metricsTarget | default "metrics" }}
{{- end }}

{{- define "argocd.metricsServiceName" }}
  {{- include "argocd.fitName" (dict "base" .fullname "suffix" "-metrics" "limit" 63) }}
{{- end }}

{{/* The labels, as JSON, by which a ServiceMonitor finds a component's metrics Service. */}}
{{- define "argocd.metricsLabels" }}
  {{- $name := replace "%s" .values.name .traits.metricsName }}
  {{- include "argocd.selectorLabels" (dict "context" .root "component" .values.name "name" $name) }}
{{- end }}

{{/* (dict component port): the labels and annotations of a Service that exposes metrics. */}}
{{- define "argocd.metricsMetadata" }}
{{- $service := .component.values.metrics.service }}
{{- $scrape := dict }}
{{- if .component.argocd.values.global.addPrometheusAnnotations }}
  {{- $scrape = dict "prometheus.io/scrape" true "prometheus.io/port" .port }}
{{- end }}
labels: {{ include "argocd.text.map" (list (include "argocd.metricsLabels" .component | fromJson) $service.labels) }}
annotations: {{ include "argocd.text.map" (list $scrape $service.annotations) }}
{{- end }}

{{- define "argocd.serviceMonitor" }}
{{- $metrics := .values.metrics }}
{{- $monitor := $metrics.serviceMonitor }}
apiVersion: {{ toJson .argocd.monitoringAPI }}
kind: ServiceMonitor
metadata:
  {{- include "argocd.prometheusOperatorMetadata" $monitor | nindent 2 }}
spec:
  namespaceSelector:
    matchNames: [{{ toJson .argocd.namespace }}]
  selector:
    matchLabels: {{ include "argocd.metricsLabels" . }}
  endpoints:
    - port: {{ toJson $metrics.service.portName }}
      path: {{ $monitor.telemetryPath | default "/metrics" | toJson }}
      {{- with $monitor.scrapeTimeout | default $metrics.scrapeTimeout }}
      scrapeTimeout: {{ toJson . }}
      {{- end }}
      {{- include "argocd.optionalFields" (pick $monitor
        "interval" "honorLabels" "relabelings" "metricRelabelings" "scheme" "tlsConfig") | nindent 6 }}
{{- end }}

{{/* Takes the values section of a ServiceMonitor or PrometheusRule. */}}
{{- define "argocd.prometheusOperatorMetadata" }}
namespace: {{ toJson .namespace }}
labels: {{ include "argocd.text.map" (list .selector .additionalLabels) }}
annotations: {{ toJson .annotations }}
{{- end }}
