{{- include "argocd.render" (list . "commitServer" "argocd.commitServer.service") }}

{{- define "argocd.commitServer.service" }}{{ include "argocd.service.single" (list . "server") }}{{ end }}
