{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.autoscaling.enabled }}
  {{- include "argocd.object" (dict "component" $server "target" "hpa" "manifest" (include "argocd.hpa" $server)) }}
{{- end }}
