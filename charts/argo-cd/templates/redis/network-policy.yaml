{{- include "argocd.render" (list . "redis" "argocd.redis.networkPolicy") }}

{{- define "argocd.redis.networkPolicy" }}{{ include "argocd.networkPolicy.with" (list .) }}{{ end }}
