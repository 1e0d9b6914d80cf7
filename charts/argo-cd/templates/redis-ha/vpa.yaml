{{- include "argocd.init" . }}
{{- range pick .argocd.components "redis-ha" "redis-ha.haproxy" }}
  {{- if .values.vpa.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "vpa" "manifest" (include "argocd.vpa" .)) }}
  {{- end }}
{{- end }}
