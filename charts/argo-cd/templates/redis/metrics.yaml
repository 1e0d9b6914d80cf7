{{- include "argocd.render" (list . "redis" "argocd.metricsService" "argocd.serviceMonitor") }}
