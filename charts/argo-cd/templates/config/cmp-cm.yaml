{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-cmp-cm")) }}

{{- define "argocd.build.config.cmp" }}
  {{- $cmp := .argocd.values.configs.cmp }}
  {{- if $cmp.create }}
    {{- $data := dict }}
    {{- range $name, $spec := $cmp.plugins }}
      {{- $_ := set $data (print $name ".yaml") (dict
        "apiVersion" "argoproj.io/v1alpha1"
        "kind" "ConfigManagementPlugin"
        "metadata" (dict "name" $name)
        "spec" $spec) }}
    {{- end }}
    {{- include "argocd.config" (dict "root" . "key" "configs.cmp.plugins" "kind" "ConfigMap" "name" "argocd-cmp-cm"
      "data" $data "annotations" $cmp.annotations "component" .argocd.components.repoServer) }}
  {{- end }}
{{- end }}
