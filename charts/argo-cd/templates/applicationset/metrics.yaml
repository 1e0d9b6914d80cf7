{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.metrics.enabled }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "metricsService"
    "manifest" (include "argocd.metricsService" $applicationSet)) }}
  {{- if and $applicationSet.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $applicationSet "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $applicationSet)) }}
  {{- end }}
{{- end }}
