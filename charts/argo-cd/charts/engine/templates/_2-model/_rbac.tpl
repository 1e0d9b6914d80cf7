{{/* Sets .argocd.rbac to the data of argocd-rbac-cm. */}}
{{- define "argocd.model.rbac" }}
  {{- $given := dict }}
  {{- include "argocd.flatten" (dict "into" $given "from" (omit .argocd.values.configs.rbac "create" "annotations")) }}
  {{- range $name, $value := $given }}
    {{- if and (hasSuffix ".csv" $name) (kindIs "slice" $value) }}
      {{- $_ := set $given $name (join "\n" $value) }}
    {{- end }}
  {{- end }}

  {{- /* Argo CD appends each policy.*.csv to the user's own policy.csv. */}}
  {{- $bindings := "" }}
  {{- range $name, $account := .argocd.values.configs.accounts }}
    {{- range $role := $account.roles }}{{ $bindings = printf "%sg, %s, %s\n" $bindings $name $role }}{{ end }}
  {{- end }}
  {{- range .argocd.tokens }}
    {{- if .team }}{{ $bindings = printf "%sg, %s, role:team:%s:deployer\n" $bindings .account .team }}{{ end }}
  {{- end }}
  {{- if $bindings }}
    {{- $own := get $given "policy.accounts.csv" | include "argocd.text" }}
    {{- $_ := set $given "policy.accounts.csv" (print $bindings $own) }}
  {{- end }}
  {{- with include "argocd.teams.policy" (dict "teams" .argocd.teams "matchMode" (get $given "policy.matchMode")) }}
    {{- $_ := set $given "policy.teams.csv" (print . (get $given "policy.teams.csv" | include "argocd.text")) }}
  {{- end }}
  {{- $_ := set .argocd "rbac" (include "argocd.text.map" (list $given) | fromJson) }}
{{- end }}
