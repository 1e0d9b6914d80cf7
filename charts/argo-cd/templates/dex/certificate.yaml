{{- include "argocd.render" (list . "dex" "argocd.certificateSecret") }}
