{{- include "argocd.render" (list . "redis" "argocd.vpa") }}
