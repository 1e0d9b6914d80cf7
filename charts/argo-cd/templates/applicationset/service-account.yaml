{{- include "argocd.render" (list . "applicationSet" "argocd.serviceAccount") }}
