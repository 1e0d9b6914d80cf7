{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled $redis.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $redis "target" "networkPolicy"
    "manifest" (include "argocd.redis.networkPolicy" $redis)) }}
{{- end }}

{{- /* Redis HA has it too. */}}
{{- define "argocd.redis.networkPolicy" }}
  {{- $rules := and .exportsMetrics (include "argocd.networkPolicy.metricsRule" .) | default "" }}
  {{- include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
{{- end }}
