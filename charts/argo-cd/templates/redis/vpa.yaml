{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled $redis.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $redis "target" "vpa" "manifest" (include "argocd.vpa" $redis)) }}
{{- end }}
