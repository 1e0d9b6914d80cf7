{{- include "argocd.render" (list . "redis" "argocd.serviceAccount") }}
