{{- include "argocd.render" (list . "applicationSet" "argocd.service") }}
