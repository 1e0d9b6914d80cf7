{{- include "argocd.render" (list . "redis" "argocd.redis.role" "argocd.roleBinding") }}
