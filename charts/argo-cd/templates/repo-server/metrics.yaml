{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "metricsService"
    "manifest" (include "argocd.metricsService" $repoServer)) }}
  {{- if and $repoServer.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $repoServer "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $repoServer)) }}
  {{- end }}
{{- end }}
