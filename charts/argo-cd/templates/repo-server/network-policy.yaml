{{- include "argocd.render" (list . "repoServer" "argocd.networkPolicy") }}
