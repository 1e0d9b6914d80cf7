{{- include "argocd.init" . }}
{{- $commitServer := .argocd.components.commitServer }}
{{- if and $commitServer.enabled $commitServer.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $commitServer "target" "metricsService"
    "manifest" (include "argocd.metricsService" $commitServer)) }}
  {{- if and $commitServer.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $commitServer "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $commitServer)) }}
  {{- end }}
{{- end }}
