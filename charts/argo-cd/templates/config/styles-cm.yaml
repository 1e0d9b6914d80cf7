{{- include "argocd.init" . }}
{{- with .argocd.values.configs.styles }}
  {{- include "argocd.config" (dict "root" $ "kind" "ConfigMap" "name" "argocd-styles-cm" "data" (dict "custom.styles.css" .)
    "key" "configs.styles" "labels" $.argocd.components.repoServer.labels) }}
{{- end }}
