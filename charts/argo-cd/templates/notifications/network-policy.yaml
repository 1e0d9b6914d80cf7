{{- include "argocd.render" (list . "notifications" "argocd.networkPolicy") }}
