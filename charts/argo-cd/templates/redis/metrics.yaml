{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled $redis.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $redis "target" "metricsService"
    "manifest" (include "argocd.metricsService" $redis)) }}
  {{- if and $redis.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $redis "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $redis)) }}
  {{- end }}
{{- end }}
