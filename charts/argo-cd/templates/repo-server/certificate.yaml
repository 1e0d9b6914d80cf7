{{- include "argocd.render" (list . "repoServer" "argocd.repoServer.certificateSecret") }}

{{- define "argocd.repoServer.certificateSecret" }}{{ include "argocd.certificateSecret" (list . "argocd-repo-server-tls") }}{{ end }}
