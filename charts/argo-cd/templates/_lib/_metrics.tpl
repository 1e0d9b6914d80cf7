{{/* The labels, as JSON, by which a ServiceMonitor finds a component's metrics Service. */}}
{{- define "argocd.metrics.selector" }}
  {{- include "argocd.selectorLabels" (dict "context" .root "component" .values.name "name" (replace "%s" .values.name .traits.metricsName)) }}
{{- end }}

{{/* (list component port): the metadata lines of a Service that exposes metrics. */}}
{{- define "argocd.metrics.metadata" }}
  {{- $component := first . }}
  {{- $service := $component.values.metrics.service }}
  {{- $scrape := and $component.root.argocd.values.global.addPrometheusAnnotations (dict "prometheus.io/scrape" true "prometheus.io/port" (last .)) -}}
labels: {{ include "argocd.text.map" (list (include "argocd.metrics.selector" $component | fromJson) $service.labels) }}
annotations: {{ include "argocd.text.map" (list ($scrape | default dict) $service.annotations) }}
{{- end }}

{{- define "argocd.metricsService" }}
{{- if .values.metrics.enabled }}
{{- $service := .values.metrics.service }}
{{- $port := $service.servicePort | default .values.metrics.port }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "argocd.name.fit" (list .fullname "-metrics" 63) | toJson }}
  {{- include "argocd.metrics.metadata" (list . $port) | nindent 2 }}
spec:
  {{- include "argocd.service.spec" (set (pick . "root") "selector" (.metricsPodSelector | default .selector)) | nindent 2 }}
  {{- include "argocd.fields" (pick $service "type" (ternary "clusterIP" "" (eq ($service.type | default "ClusterIP") "ClusterIP"))) | indent 2 }}
  ports:
    - {name: {{ toJson $service.portName }}, port: {{ toJson $port }}, targetPort: {{ .traits.metricsTarget | default "metrics" }}}
{{- end }}
{{- end }}

{{/* (list $ <values key>): the Prometheus Operator's API version, or nothing and a warning if the cluster lacks it. */}}
{{- define "argocd.monitoringAPI" }}
  {{- $root := first . }}
  {{- $version := ($root.argocd.values.apiVersionOverrides).monitoring | default "monitoring.coreos.com/v1" }}
  {{- if or $root.argocd.values.global.assumeMonitoringAPI ($root.Capabilities.APIVersions.Has $version) ($root.Capabilities.APIVersions.Has "monitoring.coreos.com/v1") }}
    {{- $version }}
  {{- else }}
    {{- include "argocd.warn" (list $root (printf "%s: left out, because Helm sees no %s API. Install the Prometheus Operator first, or set global.assumeMonitoringAPI to true, as `helm template` needs." (last .) $version)) }}
  {{- end }}
{{- end }}

{{- define "argocd.serviceMonitor" }}
{{- $metrics := .values.metrics }}
{{- $monitor := $metrics.serviceMonitor }}
{{- with and $metrics.enabled $monitor.enabled (include "argocd.monitoringAPI" (list .root (print .key "." (.metricsKey | default "metrics") ".serviceMonitor"))) }}
apiVersion: {{ toJson . }}
kind: ServiceMonitor
metadata:
  {{- include "argocd.monitoring.metadata" $monitor | nindent 2 }}
spec:
  namespaceSelector: {matchNames: [{{ toJson $.root.argocd.namespace }}]}
  selector: {matchLabels: {{ include "argocd.metrics.selector" $ }}}
  endpoints:
    - port: {{ toJson $metrics.service.portName }}
      path: {{ $monitor.telemetryPath | default "/metrics" | toJson }}
      {{- include "argocd.fields" (dict "scrapeTimeout" ($monitor.scrapeTimeout | default $metrics.scrapeTimeout)) | indent 6 }}
      {{- include "argocd.fields" (pick $monitor "interval" "honorLabels" "relabelings" "metricRelabelings" "scheme" "tlsConfig") | indent 6 }}
{{- end }}
{{- end }}

{{/* The metadata lines of a ServiceMonitor or PrometheusRule, from its values section. */}}
{{- define "argocd.monitoring.metadata" -}}
namespace: {{ toJson .namespace }}
labels: {{ include "argocd.text.map" (list .selector .additionalLabels) }}
annotations: {{ toJson .annotations }}
{{- end }}
