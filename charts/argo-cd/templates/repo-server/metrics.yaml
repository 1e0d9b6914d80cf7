{{- include "argocd.render" (list . "repoServer" "argocd.metricsService" "argocd.serviceMonitor") }}
