{{- include "argocd.render" (list . "notifications" "argocd.serviceAccount") }}
