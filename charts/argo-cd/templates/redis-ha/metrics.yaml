{{- range list "redis-ha" "redis-ha.haproxy" }}{{ include "argocd.render" (list $ . "argocd.serviceMonitor") }}{{ end }}

{{- /* (list component port): the annotations by which Prometheus finds a pod that no ServiceMonitor covers. */}}
{{- define "argocd.redisHA.scrape" }}
{{- $metrics := (first .).values.metrics }}
{{- if and $metrics.enabled (not $metrics.serviceMonitor.enabled) }}
prometheus.io/scrape: "true"
prometheus.io/port: {{ last . | quote }}
prometheus.io/path: {{ $metrics.serviceMonitor.telemetryPath | default "/metrics" | toJson }}
{{- end }}
{{- end }}
