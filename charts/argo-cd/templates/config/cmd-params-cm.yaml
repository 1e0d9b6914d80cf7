{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-cmd-params-cm")) }}

{{- define "argocd.build.config.cmdParams" }}
  {{- $params := .argocd.values.configs.params }}
  {{- if $params.create }}
    {{- include "argocd.config" (dict "root" . "key" "configs.params" "kind" "ConfigMap" "name" "argocd-cmd-params-cm"
      "data" .argocd.params "annotations" $params.annotations "component" .argocd.components.server) }}
  {{- end }}
{{- end }}
