{{- include "argocd.render" (list . "dex" "argocd.serviceMonitor") }}
