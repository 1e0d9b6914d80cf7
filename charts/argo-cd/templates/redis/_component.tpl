{{/* Readies the component of the single Redis. */}}
{{- define "argocd.redis.component" }}
  {{- include "argocd.redis.pod" . }}
  {{- $_ := set .values "automountServiceAccountToken" false }}
  {{- $_ := set . "serviceAccountName" (include "argocd.redis.serviceAccountName" .root) }}
  {{- $_ := set . "metricsPodSelector" (include "argocd.metrics.selector" . | fromJson) }}
  {{- $_ := set . "exportsMetrics" (not (not .values.exporter.enabled)) }}
{{- end }}
