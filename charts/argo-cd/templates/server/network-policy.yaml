{{- include "argocd.render" (list . "server" "argocd.server.networkPolicy") }}

{{- define "argocd.server.networkPolicy" }}
  {{- /* An empty rule lets everyone in: the server is the front door. */}}
  {{- include "argocd.networkPolicy.with" (list . dict) }}
{{- end }}
