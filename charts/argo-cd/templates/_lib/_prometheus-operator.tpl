{{/* (list $ <values key>): the Operator's API version, or nothing and a warning if the cluster lacks it. */}}
{{- define "argocd.monitoringAPI" }}
  {{- $root := first . }}
  {{- $version := ($root.argocd.values.apiVersionOverrides).monitoring | default "monitoring.coreos.com/v1" }}
  {{- if or $root.argocd.values.global.assumeMonitoringAPI ($root.Capabilities.APIVersions.Has $version) ($root.Capabilities.APIVersions.Has "monitoring.coreos.com/v1") }}
    {{- $version }}
  {{- else }}
    {{- include "argocd.warn" (list $root (printf "%s: left out, because Helm sees no %s API. Install the Prometheus Operator first, or set global.assumeMonitoringAPI to true, as `helm template` needs." (last .) $version)) }}
  {{- end }}
{{- end }}

{{/* The metadata of a ServiceMonitor or PrometheusRule, from its values section, as JSON. */}}
{{- define "argocd.monitoring.metadata" }}
  {{- set (pick . "namespace" "annotations") "labels" (include "argocd.text.map" (list .selector .additionalLabels) | fromJson) | toJson }}
{{- end }}

{{- define "argocd.serviceMonitor" }}
{{- $metrics := .values.metrics }}
{{- $monitor := $metrics.serviceMonitor }}
{{- with and $metrics.enabled $monitor.enabled (include "argocd.monitoringAPI" (list .root (print .key "." (.metricsKey | default "metrics") ".serviceMonitor"))) }}
apiVersion: {{ toJson . }}
kind: ServiceMonitor
metadata: {{ include "argocd.monitoring.metadata" $monitor }}
spec:
  namespaceSelector: {matchNames: [{{ toJson $.argocd.namespace }}]}
  selector: {matchLabels: {{ include "argocd.metrics.selector" $ }}}
  endpoints:
    - port: {{ toJson $metrics.service.portName }}
      {{- include "argocd.fields" (dict "path" ($monitor.telemetryPath | default "/metrics") "scrapeTimeout" ($monitor.scrapeTimeout | default $metrics.scrapeTimeout)) | indent 6 }}
      {{- include "argocd.fields" (pick $monitor "interval" "honorLabels" "relabelings" "metricRelabelings" "scheme" "tlsConfig") | indent 6 }}
{{- end }}
{{- end }}
