{{- include "argocd.render" (list . "server" "argocd.vpa") }}
