{{- include "argocd.print" (dict "root" . "objects" (list "controller/metricsService" "controller/serviceMonitor")) }}
