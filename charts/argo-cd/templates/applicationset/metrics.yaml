{{- include "argocd.print" (dict "root" . "objects" (list
  "applicationSet/metricsService" "applicationSet/serviceMonitor")) }}
