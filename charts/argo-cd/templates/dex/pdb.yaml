{{- include "argocd.render" (list . "dex" "argocd.pdb") }}
