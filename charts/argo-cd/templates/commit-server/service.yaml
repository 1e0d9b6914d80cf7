{{- include "argocd.render" (list . "commitServer" "argocd.service") }}
