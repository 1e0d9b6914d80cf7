{{- include "argocd.render" (list . "controller" "argocd.serviceAccount") }}
