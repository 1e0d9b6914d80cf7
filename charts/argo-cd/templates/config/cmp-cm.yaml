{{- include "argocd.init" . }}
{{- $cmp := .argocd.values.configs.cmp }}
{{- if $cmp.create }}
  {{- $data := dict }}
  {{- range $name, $spec := $cmp.plugins }}
    {{- if not (kindIs "invalid" $spec) }}
      {{- $_ := set $data (print $name ".yaml") (dict "apiVersion" "argoproj.io/v1alpha1" "kind" "ConfigManagementPlugin" "metadata" (dict "name" $name) "spec" $spec) }}
    {{- end }}
  {{- end }}
  {{- include "argocd.config" (dict "root" . "kind" "ConfigMap" "name" "argocd-cmp-cm" "data" $data "key" "configs.cmp.plugins" "values" $cmp "component" "repoServer") }}
{{- end }}
