{{- include "argocd.render" (list . "server" "argocd.serviceAccount") }}
