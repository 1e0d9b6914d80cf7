{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.certificate") }}

{{- define "argocd.applicationSet.certificate" }}{{ include "argocd.certificate" (list . "argocd-applicationset-controller-tls") }}{{ end }}
