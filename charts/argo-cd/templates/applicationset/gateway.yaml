{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.httproute" "argocd.listenerset") }}

{{- define "argocd.applicationSet.httproute" }}{{ include "argocd.gateway.httpRoute" (list . .values.service.port) }}{{ end }}
