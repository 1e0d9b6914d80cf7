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
  {{- $sharedRoles := dict }}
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
    {{- include "argocd.team.policy.sight" (dict "team" $team "isRegex" $isRegex "sharedRoles" $sharedRoles) }}
    {{- include "argocd.team.policy.applicationSets" (dict "team" $team "isRegex" $isRegex) }}
    {{- include "argocd.team.policy.addable" (dict "team" $team "isRegex" $isRegex) }}
    {{- range $team.policy }}{{ println . }}{{ end }}
  {{- end }}
{{- end }}

{{/*
(dict team isRegex sharedRoles): the lines that show a team its repositories and clusters. Those that belong to its
project are PROJECT/URL to Argo CD. Teams with the same several clusters share a role, or the policy would outgrow its
ConfigMap. `sharedRoles` is the set of such roles that have their lines.
*/}}
{{- define "argocd.team.policy.sight" }}
  {{- $team := .team }}
  {{- $viewer := printf "role:team:%s:viewer" $team.name }}
  {{- $ofProject := print $team.name "/*" }}
  {{- include "argocd.policy.lines" (dict "role" $viewer "isRegex" .isRegex
    "resource" "repositories" "objects" (prepend $team.visibleRepositories $ofProject)) }}
  {{- include "argocd.policy.lines" (dict "role" $viewer "isRegex" .isRegex
    "resource" "clusters" "objects" (list $ofProject)) }}

  {{- $role := $viewer }}
  {{- if gt (len $team.reach.addresses) 1 }}
    {{- $role = print "role:clusters:" (toJson $team.clusters | sha256sum | trunc 12) }}
    {{- printf "g, %s, %s\n" $viewer $role }}
  {{- end }}
  {{- if not (hasKey .sharedRoles $role) }}
    {{- $_ := set .sharedRoles $role true }}
    {{- $objects := dict }}
    {{- range keys $team.reach.addresses }}{{ $_ := set $objects (include "argocd.glob.literal" .) true }}{{ end }}
    {{- range $team.reach.destinations }}
      {{- if regexMatch `^https?://` (toString .server) }}{{ $_ := set $objects .server true }}{{ end }}
      {{- if eq (toString .name) "*" }}{{ $_ := set $objects "https://*" true }}{{ end }}
    {{- end }}
    {{- include "argocd.policy.lines" (dict "role" $role "isRegex" .isRegex
      "resource" "clusters" "objects" (keys $objects | sortAlpha)) }}
  {{- end }}
{{- end }}

{{/*
(dict role isRegex resource objects [action] [effect]): a line for each object. The action and the objects are globs.
By default the lines allow `get`.
*/}}
{{- define "argocd.policy.lines" }}
  {{- $action := .action | default "get" }}
  {{- $effect := .effect | default "allow" }}
  {{- range $object := .objects }}
    {{- if regexMatch `\s` $object }}
      {{- /* It is no address, and a line break would end the line. */}}
    {{- else if not $.isRegex }}
      {{- printf "p, %s, %s, %s, %s, %s\n" $.role $.resource $action (include "argocd.csvField" $object) $effect }}
    {{- else if not (include "argocd.hasPlaceholder" $object) }}
      {{- $regex := printf "^%s$" (include "argocd.glob.regex" (dict "pattern" $object)) | include "argocd.csvField" }}
      {{- printf "p, %s, ^%s$, ^%s$, %s, %s\n" $.role $.resource (replace "*" ".*" $action) $regex $effect }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.csvField" }}
  {{- if regexMatch `[\s,"]` . }}"{{ replace `"` `""` . }}"{{ else }}{{ . }}{{ end }}
{{- end }}
