{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.service") }}

{{- define "argocd.applicationSet.service" }}{{ include "argocd.service.single" (list . "webhook") }}{{ end }}
