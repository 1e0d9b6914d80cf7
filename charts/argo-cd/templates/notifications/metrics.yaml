{{- include "argocd.print" (dict "root" . "objects" (list
  "notifications/metricsService" "notifications/serviceMonitor")) }}
