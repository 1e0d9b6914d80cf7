{{- include "argocd.render" (list . "controller" "argocd.metricsService" "argocd.serviceMonitor") }}
