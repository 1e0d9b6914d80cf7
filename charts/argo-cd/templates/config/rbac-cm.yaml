{{- include "argocd.init" . }}
{{- $rbac := .argocd.values.configs.rbac }}
{{- if $rbac.create }}
  {{- $data := dict }}
  {{- include "argocd.config.flatten" (dict "into" $data "from" (omit $rbac "create" "annotations")) }}
  {{- range $key, $value := $data }}
    {{- if and (hasSuffix ".csv" $key) (kindIs "slice" $value) }}{{ $_ := set $data $key (join "\n" $value) }}{{ end }}
  {{- end }}
  {{- include "argocd.config" (dict "root" . "kind" "ConfigMap" "name" "argocd-rbac-cm" "data" $data
    "key" "configs.rbac" "values" $rbac "component" "server") }}
{{- end }}
