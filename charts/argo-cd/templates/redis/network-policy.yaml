{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if and $redis.enabled $redis.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $redis "target" "networkPolicy"
    "manifest" (include "argocd.redis.networkPolicy" $redis)) }}
{{- end }}

{{- /* Redis HA has it too. */}}
{{- define "argocd.redis.networkPolicy" }}
  {{- $rules := include "argocd.redis.ingressRules" . }}
  {{- include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
{{- end }}

{{- define "argocd.redis.ingressRules" }}
{{- if .exportsMetrics }}
- from:
    - namespaceSelector: {}
  ports:
    - {port: metrics, protocol: TCP}
{{- end }}
{{- end }}
