{{- include "argocd.render" (list . "redis-ha" "argocd.redis.role" "argocd.roleBinding") }}
