{{- include "argocd.print" (dict "root" . "objects" (list "server/metricsService" "server/serviceMonitor")) }}
