{{- include "argocd.render" (list . "controller" "argocd.networkPolicy") }}
