{{- include "argocd.init" . }}
{{- $controller := .argocd.components.controller }}
{{- if $controller.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $controller "target" "vpa"
    "manifest" (include "argocd.vpa" $controller)) }}
{{- end }}
