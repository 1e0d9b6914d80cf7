{{/* (dict component port): the annotations by which Prometheus finds a pod that no ServiceMonitor covers. */}}
{{- define "argocd.redisHA.scrapeAnnotations" }}
{{- $metrics := .component.values.metrics }}
{{- if and $metrics.enabled (not $metrics.serviceMonitor.enabled) }}
prometheus.io/scrape: "true"
prometheus.io/port: {{ quote .port }}
prometheus.io/path: {{ $metrics.serviceMonitor.telemetryPath | default "/metrics" | toJson }}
{{- end }}
{{- end }}
