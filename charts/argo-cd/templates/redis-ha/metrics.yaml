{{- include "argocd.init" . }}
{{- range pick .argocd.components "redis-ha" "redis-ha.haproxy" }}
  {{- if and .values.metrics.enabled .values.metrics.serviceMonitor.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" . "target" "serviceMonitor"
      "manifest" (include "argocd.serviceMonitor" .)) }}
  {{- end }}
{{- end }}
