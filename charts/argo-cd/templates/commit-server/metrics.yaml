{{- include "argocd.print" (dict "root" . "objects" (list
  "commitServer/metricsService" "commitServer/serviceMonitor")) }}
