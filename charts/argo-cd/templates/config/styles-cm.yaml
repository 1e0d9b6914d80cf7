{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-styles-cm")) }}

{{- define "argocd.build.config.styles" }}
  {{- with .argocd.values.configs.styles }}
    {{- include "argocd.config" (dict "root" $ "key" "configs.styles" "kind" "ConfigMap" "name" "argocd-styles-cm"
      "data" (dict "custom.styles.css" .) "labels" $.argocd.components.repoServer.labels) }}
  {{- end }}
{{- end }}
