{{- include "argocd.print" (dict "root" . "objects" (list "repoServer/metricsService" "repoServer/serviceMonitor")) }}
