{{- include "argocd.render" (list . "repoServer" "argocd.hpa") }}
