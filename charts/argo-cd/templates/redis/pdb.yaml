{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled $redis.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $redis "target" "pdb" "manifest" (include "argocd.pdb" $redis)) }}
{{- end }}
