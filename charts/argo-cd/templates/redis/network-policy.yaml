{{- include "argocd.print" (dict "root" . "objects" (list "redis/networkPolicy")) }}

{{- define "argocd.build.redis.networkPolicy" }}
  {{- if .values.networkPolicy.create }}
    {{- include "argocd.object" (dict "component" . "target" "networkPolicy"
      "manifest" (include "argocd.redis.networkPolicy" .)) }}
  {{- end }}
{{- end }}

{{- /* Redis HA has it too. */}}
{{- define "argocd.redis.networkPolicy" }}
  {{- $rules := and .exportsMetrics (include "argocd.networkPolicy.metricsRule" .) | default "" }}
  {{- include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
{{- end }}
