{{- include "argocd.render" (list . "notifications" "argocd.vpa") }}
