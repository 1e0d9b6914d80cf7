{{- range list "redis-ha" "redis-ha.haproxy" }}{{ include "argocd.render" (list $ . "argocd.redis.networkPolicy") }}{{ end }}
