{{- include "argocd.render" (list . "repoServer" "argocd.vpa") }}
