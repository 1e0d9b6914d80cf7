{{- include "argocd.render" (list . "commitServer" "argocd.metricsService" "argocd.serviceMonitor") }}
