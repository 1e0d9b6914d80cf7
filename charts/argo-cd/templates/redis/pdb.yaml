{{- include "argocd.render" (list . "redis" "argocd.pdb") }}
