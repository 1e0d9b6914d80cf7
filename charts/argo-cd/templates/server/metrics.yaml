{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $server "target" "metricsService"
    "manifest" (include "argocd.metricsService" $server)) }}
  {{- if and $server.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $server "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $server)) }}
  {{- end }}
{{- end }}
