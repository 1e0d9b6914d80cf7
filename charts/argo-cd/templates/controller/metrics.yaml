{{- include "argocd.init" . }}
{{- $controller := .argocd.components.controller }}
{{- if $controller.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $controller "target" "metricsService"
    "manifest" (include "argocd.metricsService" $controller)) }}
  {{- if and $controller.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $controller "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $controller)) }}
  {{- end }}
{{- end }}
