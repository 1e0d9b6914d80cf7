{{- include "argocd.init" . }}
{{- with .argocd.values.configs.styles }}
  {{- include "argocd.config" (dict "root" $ "key" "configs.styles" "kind" "ConfigMap" "name" "argocd-styles-cm"
    "data" (dict "custom.styles.css" .) "labels" $.argocd.components.repoServer.labels) }}
{{- end }}
