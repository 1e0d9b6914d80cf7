{{- include "argocd.render" (list . "applicationSet" "argocd.vpa") }}
