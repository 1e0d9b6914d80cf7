{{- include "argocd.render" (list . "repoServer" "argocd.serviceAccount") }}
