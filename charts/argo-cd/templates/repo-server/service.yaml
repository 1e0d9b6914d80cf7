{{- include "argocd.render" (list . "repoServer" "argocd.service") }}
