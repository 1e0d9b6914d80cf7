{{- include "argocd.render" (list . "repoServer" "argocd.certificateSecret") }}
