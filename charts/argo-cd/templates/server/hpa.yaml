{{- include "argocd.render" (list . "server" "argocd.hpa") }}
