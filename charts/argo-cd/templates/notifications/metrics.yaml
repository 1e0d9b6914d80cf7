{{- include "argocd.render" (list . "notifications" "argocd.metricsService" "argocd.serviceMonitor") }}
