{{- include "argocd.init" . }}
{{- range pick .argocd.components "redis-ha" "redis-ha.haproxy" }}
  {{- if .values.pdb.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "pdb" "manifest" (include "argocd.pdb" .)) }}
  {{- end }}
{{- end }}
