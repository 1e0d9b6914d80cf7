{{- include "argocd.init" . }}
{{- $notifications := .argocd.components.notifications }}
{{- if and $notifications.enabled $notifications.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $notifications "target" "metricsService"
    "manifest" (include "argocd.metricsService" $notifications)) }}
  {{- if and $notifications.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $notifications "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $notifications)) }}
  {{- end }}
{{- end }}
