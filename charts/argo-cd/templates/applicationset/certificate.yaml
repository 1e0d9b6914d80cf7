{{- include "argocd.render" (list . "applicationSet" "argocd.certificate") }}
