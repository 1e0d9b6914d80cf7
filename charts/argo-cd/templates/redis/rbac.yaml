{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled (eq .argocd.redis.password "generated") }}
  {{- include "argocd.roleAndBinding" (dict "component" $redis "rules" (include "argocd.redis.secretInit.rules" .)) }}
{{- end }}
