{{- include "argocd.render" (list . "redis" "argocd.redis.networkPolicy") }}
