{{- include "argocd.render" (list . "notifications" "argocd.pdb") }}
