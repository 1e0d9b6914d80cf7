{{- include "argocd.render" (list . "controller" "argocd.vpa") }}
