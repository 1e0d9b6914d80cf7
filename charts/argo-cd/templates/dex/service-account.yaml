{{- include "argocd.render" (list . "dex" "argocd.serviceAccount") }}
