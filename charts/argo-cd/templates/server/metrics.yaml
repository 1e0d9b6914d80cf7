{{- include "argocd.render" (list . "server" "argocd.metricsService" "argocd.serviceMonitor") }}
