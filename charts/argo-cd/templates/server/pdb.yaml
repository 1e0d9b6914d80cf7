{{- include "argocd.render" (list . "server" "argocd.pdb") }}
