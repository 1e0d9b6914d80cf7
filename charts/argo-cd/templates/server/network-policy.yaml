{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.networkPolicy.create }}
  {{- /* An empty rule lets everyone in: the server is the front door. */}}
  {{- $manifest := include "argocd.networkPolicy.withRules" (dict "component" $server "rules" "- {}") }}
  {{- include "argocd.object" (dict "component" $server "target" "networkPolicy" "manifest" $manifest) }}
{{- end }}
