{{- include "argocd.render" (list . "dex" "argocd.networkPolicy") }}
