{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if and $dex.enabled $dex.values.metrics.enabled }}
  {{- if and $dex.values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" $dex "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" $dex)) }}
  {{- end }}
{{- end }}
