{{- include "argocd.render" (list . "commitServer" "argocd.serviceAccount") }}
