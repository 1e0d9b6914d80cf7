{{- include "argocd.render" (list . "repoServer" "argocd.pdb") }}
