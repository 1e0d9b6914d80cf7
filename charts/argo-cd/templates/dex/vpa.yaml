{{- include "argocd.render" (list . "dex" "argocd.vpa") }}
