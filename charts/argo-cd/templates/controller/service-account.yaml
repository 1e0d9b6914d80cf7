{{- include "argocd.init" . }}
{{- $controller := .argocd.components.controller }}
{{- if $controller.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $controller "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $controller)) }}
{{- end }}
