{{/*
(dict teams matchMode): the lines of Argo CD's policy for the teams. Each role has the one below it too.
No role may `override`, which would sync manifests that are in no repository. `argocd app get` reads the project too.
*/}}
{{- define "argocd.teams.policy" }}
  {{- $roles := list
    (dict "name" "viewer" "members" "viewers" "may" (list "applications, get" "logs, get" "projects, get"))
    (dict "name" "deployer" "members" "deployers" "has" "viewer"
      "may" (list "applications, sync" "applications, rollback"))
    (dict "name" "admin" "members" "admins" "has" "deployer"
      "may" (list "applications, create" "applications, update" "applications, delete" "applications, delete/*"
        "applications, action/*")) }}
  {{- $isRegex := eq (toString .matchMode) "regex" }}
  {{- range $team := .teams }}
    {{- range $role := $roles }}
      {{- $name := printf "role:team:%s:%s" $team.name .name }}
      {{- range .may }}
        {{- $patterns := printf (ternary "%s, %s" "%s, %s/*" (hasPrefix "projects" .)) . $team.name }}
        {{- if $isRegex }}{{ $patterns = printf "^%s$" (replace ", " "$, ^" $patterns | replace "*" ".*") }}{{ end }}
        {{- printf "p, %s, %s, allow\n" $name $patterns }}
      {{- end }}
      {{- with .has }}{{ printf "g, %s, role:team:%s:%s\n" $name $team.name . }}{{ end }}
      {{- range get $team .members }}{{ printf "g, %s, %s\n" (include "argocd.csvField" .) $name }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.csvField" }}
  {{- if regexMatch `[\s,"]` . }}"{{ replace `"` `""` . }}"{{ else }}{{ . }}{{ end }}
{{- end }}
