{{- include "argocd.init" . }}
{{- range pick .argocd.components "redis-ha" "redis-ha.haproxy" }}
  {{- if .values.networkPolicy.create }}
    {{- include "argocd.object" (dict "component" . "target" "networkPolicy"
      "manifest" (include "argocd.redis.networkPolicy" .)) }}
  {{- end }}
{{- end }}
