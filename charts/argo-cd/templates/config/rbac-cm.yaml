{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-rbac-cm")) }}

{{- define "argocd.build.config.rbac" }}
  {{- $rbac := .argocd.values.configs.rbac }}
  {{- if $rbac.create }}
    {{- include "argocd.config" (dict "root" . "key" "configs.rbac" "kind" "ConfigMap" "name" "argocd-rbac-cm"
      "data" .argocd.rbac "annotations" $rbac.annotations "component" .argocd.components.server) }}
  {{- end }}
{{- end }}
