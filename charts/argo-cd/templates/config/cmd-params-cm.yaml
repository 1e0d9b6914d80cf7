{{- include "argocd.init" . }}
{{- $params := .argocd.values.configs.params }}
{{- if $params.create }}
  {{- include "argocd.config" (dict "root" . "key" "configs.params" "kind" "ConfigMap" "name" "argocd-cmd-params-cm"
    "data" .argocd.params "annotations" $params.annotations "component" .argocd.components.server) }}
{{- end }}
