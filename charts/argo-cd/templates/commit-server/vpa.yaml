{{- include "argocd.render" (list . "commitServer" "argocd.vpa") }}
