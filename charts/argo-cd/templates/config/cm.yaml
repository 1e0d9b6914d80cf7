{{- include "argocd.init" . }}
{{- $cm := .argocd.values.configs.cm }}
{{- if $cm.create }}
  {{- include "argocd.config" (dict "root" . "key" "configs.cm" "kind" "ConfigMap" "name" "argocd-cm"
    "data" .argocd.cm "annotations" $cm.annotations "component" .argocd.components.server) }}
{{- end }}
