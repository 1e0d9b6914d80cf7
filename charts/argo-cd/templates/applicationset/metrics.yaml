{{- include "argocd.render" (list . "applicationSet" "argocd.metricsService" "argocd.serviceMonitor") }}
