{{- include "argocd.init" . }}
{{- $controller := .argocd.components.controller }}
{{- if $controller.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $controller "target" "networkPolicy"
    "manifest" (include "argocd.networkPolicy" $controller)) }}
{{- end }}
