{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $server "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $server)) }}
{{- end }}
