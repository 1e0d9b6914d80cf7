{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.certificate.enabled }}
  {{- include "argocd.object" (dict "component" $server "target" "certificate"
    "manifest" (include "argocd.certificate" $server)) }}
{{- end }}
{{- if and $server.enabled $server.values.certificateSecret.enabled }}
  {{- include "argocd.object" (dict "component" $server "target" "certificateSecret"
    "manifest" (include "argocd.certificateSecret" $server)) }}
{{- end }}
