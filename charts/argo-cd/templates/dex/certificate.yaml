{{- include "argocd.render" (list . "dex" "argocd.dex.certificateSecret") }}

{{- define "argocd.dex.certificateSecret" }}{{ include "argocd.certificateSecret" (list . "argocd-dex-server-tls") }}{{ end }}
