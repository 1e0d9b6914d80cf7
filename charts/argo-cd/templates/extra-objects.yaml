{{- include "argocd.print" (dict "root" . "objects" (list "release/extraObjects")) }}

{{- define "argocd.build.release.extraObjects" }}
  {{- range $place, $given := .argocd.values.extraObjects }}
    {{- if kindIs "string" $given }}
      {{- $given = tpl $given $ }}
    {{- else }}
      {{- $given = include "argocd.expand" (dict "root" $ "value" $given) | fromJson }}
    {{- end }}
    {{- include "argocd.usersObject" (dict "root" $ "section" "extraObjects" "place" $place "given" $given) }}
  {{- end }}
{{- end }}
