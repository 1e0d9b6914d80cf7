{{- include "argocd.render" (list . "server" "argocd.certificate" "argocd.certificateSecret") }}
