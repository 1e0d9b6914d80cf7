{{/* Sets .argocd.rbac to the data of argocd-rbac-cm. */}}
{{- define "argocd.model.rbac" }}
  {{- $given := dict }}
  {{- include "argocd.flatten" (dict "into" $given "from" (omit .argocd.values.configs.rbac "create" "annotations")) }}
  {{- range $name, $value := $given }}
    {{- if and (hasSuffix ".csv" $name) (kindIs "slice" $value) }}
      {{- $_ := set $given $name (join "\n" $value) }}
    {{- end }}
  {{- end }}
  {{- $_ := set .argocd "rbac" (include "argocd.text.map" (list $given) | fromJson) }}
{{- end }}
