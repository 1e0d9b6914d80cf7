{{- include "argocd.init" . }}
{{- $redis := get .argocd.components "redis-ha" }}
{{- if and $redis (eq .argocd.redis.password "generated") }}
  {{- include "argocd.roleAndBinding" (dict "component" $redis "rules" (include "argocd.redis.secretInit.rules" .)) }}
{{- end }}
