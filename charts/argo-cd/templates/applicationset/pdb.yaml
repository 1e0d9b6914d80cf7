{{- include "argocd.render" (list . "applicationSet" "argocd.pdb") }}
