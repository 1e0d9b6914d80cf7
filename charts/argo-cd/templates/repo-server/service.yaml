{{- include "argocd.render" (list . "repoServer" "argocd.repoServer.service") }}

{{- define "argocd.repoServer.service" }}{{ include "argocd.service.single" (list . "repo-server") }}{{ end }}
