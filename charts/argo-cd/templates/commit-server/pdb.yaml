{{- include "argocd.render" (list . "commitServer" "argocd.pdb") }}
