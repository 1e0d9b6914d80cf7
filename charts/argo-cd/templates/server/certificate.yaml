{{- include "argocd.render" (list . "server" "argocd.server.certificate" "argocd.server.certificateSecret") }}

{{- define "argocd.server.certificate" }}{{ include "argocd.certificate" (list . "argocd-server-tls") }}{{ end }}
{{- define "argocd.server.certificateSecret" }}{{ include "argocd.certificateSecret" (list . "argocd-server-tls") }}{{ end }}
