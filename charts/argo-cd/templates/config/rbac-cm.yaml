{{- include "argocd.init" . }}
{{- $rbac := .argocd.values.configs.rbac }}
{{- if $rbac.create }}
  {{- $data := dict }}
  {{- include "argocd.flatten" (dict "into" $data "from" (omit $rbac "create" "annotations")) }}
  {{- range $name, $value := $data }}
    {{- if and (hasSuffix ".csv" $name) (kindIs "slice" $value) }}
      {{- $_ := set $data $name (join "\n" $value) }}
    {{- end }}
  {{- end }}
  {{- include "argocd.config" (dict "root" . "key" "configs.rbac" "kind" "ConfigMap" "name" "argocd-rbac-cm"
    "data" $data "annotations" $rbac.annotations "component" .argocd.components.server) }}
{{- end }}
