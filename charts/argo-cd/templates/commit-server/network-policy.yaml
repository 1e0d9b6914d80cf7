{{- include "argocd.render" (list . "commitServer" "argocd.networkPolicy") }}
