{{- include "argocd.print" (dict "root" . "objects" (list "release/rawObjects")) }}

{{- define "argocd.build.release.rawObjects" }}
  {{- range $place, $given := .argocd.values.rawObjects }}
    {{- include "argocd.usersObject" (dict "root" $ "section" "rawObjects" "place" $place "given" $given) }}
  {{- end }}
{{- end }}
