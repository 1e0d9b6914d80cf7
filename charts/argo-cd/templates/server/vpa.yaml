{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $server "target" "vpa" "manifest" (include "argocd.vpa" $server)) }}
{{- end }}
