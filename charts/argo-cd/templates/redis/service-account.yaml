{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled $redis.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $redis "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $redis)) }}
{{- end }}
