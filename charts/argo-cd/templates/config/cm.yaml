{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-cm")) }}

{{- define "argocd.build.config.cm" }}
  {{- $cm := .argocd.values.configs.cm }}
  {{- if $cm.create }}
    {{- $data := include "argocd.text.map" (list .argocd.cm .argocd.accounts.entries) | fromJson }}
    {{- include "argocd.config" (dict "root" . "key" "configs.cm" "kind" "ConfigMap" "name" "argocd-cm"
      "data" $data "annotations" $cm.annotations "component" .argocd.components.server) }}
  {{- end }}
{{- end }}
