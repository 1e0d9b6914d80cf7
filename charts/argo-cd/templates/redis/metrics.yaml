{{- include "argocd.print" (dict "root" . "objects" (list "redis/metricsService" "redis/serviceMonitor")) }}
