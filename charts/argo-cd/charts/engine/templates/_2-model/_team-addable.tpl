{{/*
The repositories that a team's admins may add to its project. Argo CD makes each a source of the project, and reaches it
through the proxy that its author names. So an admin must add nothing outside the team's list, nothing for which Argo CD
would fill in a template's credentials, and nothing of others', since the repo-server keeps one copy for each URL.
*/}}

{{/*
Takes the root context, and gives each team that is allowed repositories:
  addable            those entries of its list under which its admins may add
  notAddable         by each other entry, the reason. An entry that others have in just that form is in neither
  givenRepositories  the URLs that configs.repositories has for its project
*/}}
{{- define "argocd.model.teams.addable" }}
  {{- $teams := list }}
  {{- range .argocd.teams }}{{ if has "repositories" .allow }}{{ $teams = append $teams . }}{{ end }}{{ end }}
  {{- $claims := and $teams (include "argocd.repositories.claims" . | fromJson) | default dict }}
  {{- $lines := keys $claims | sortAlpha | join "\n" }}
  {{- range $team := $teams }}
    {{- range uniq .repositories }}
      {{- $holders := get $claims (include "argocd.repository.normalized" .) | default dict }}
      {{- if or (hasPrefix "!" .) (omit $holders $team.key) }}{{ continue }}{{ end }}
      {{- $entry := trim . | trimSuffix ".git" }}
      {{- $subject := dict "root" $ "team" $team "entry" $entry "claims" $claims "lines" $lines }}
      {{- with or (include "argocd.addable.formFault" $subject) (include "argocd.addable.clash" $subject) }}
        {{- $_ := set $team.notAddable $entry . }}
      {{- else }}
        {{- $_ := set $team "addable" (append $team.addable $entry) }}
      {{- end }}
    {{- end }}

    {{- $given := list }}
    {{- range $.argocd.values.configs.repositories }}
      {{- if and .url (eq (include "argocd.text" .project) $team.name) }}{{ $given = append $given .url }}{{ end }}
    {{- end }}
    {{- $_ := set $team "givenRepositories" (toStrings $given) }}
  {{- end }}
{{- end }}

{{/* Takes the root context: as JSON, by each normalized URL or pattern of the values, the keys that have it. */}}
{{- define "argocd.repositories.claims" }}
  {{- $lists := dict }}
  {{- range .argocd.teams }}{{ $_ := set $lists .key .repositories }}{{ end }}
  {{- range $name, $repository := .argocd.values.configs.repositories }}
    {{- $key := (get $.argocd.teams (include "argocd.text" .project) | default dict).key }}
    {{- $key = $key | default (print "configs.repositories." $name) }}
    {{- $_ := set $lists $key (append (get $lists $key | default list) (include "argocd.text" .url)) }}
  {{- end }}

  {{- $claims := dict }}
  {{- range $key, $entries := $lists }}
    {{- range $entries }}
      {{- $url := include "argocd.repository.normalized" . }}
      {{- $_ := set $claims $url (set (get $claims $url | default dict) $key true) }}
    {{- end }}
  {{- end }}
  {{- toJson $claims }}
{{- end }}

{{/* (dict team entry): why no line of a policy can allow just what the entry does, if that is so. */}}
{{- define "argocd.addable.formFault" }}
  {{- $plain := include "argocd.withoutPlaceholders" .entry }}
  {{- $hasWholeHost := regexMatch `^(\w+://[^/]+/|[^/]*[^/:]/|[^/:]+@[^/:]+:)` $plain }}
  {{- if or (not (regexMatch `^[-\w.~:/@%+]+\*{0,2}$` $plain)) (and (hasSuffix "*" $plain) (not $hasWholeHost)) }}
    {{- "only a URL can be fenced in, or a pattern whose one wildcard is a * or ** at the end of its path" }}
  {{- else }}
    {{- range .team.repositories }}
      {{- $start := trimSuffix "*" . }}
      {{- $isAbove := and (regexMatch `[^*]\*$` .) (hasPrefix $start $.entry) }}
      {{- if and $isAbove (regexMatch `/|\*\*` (trimPrefix $start $.entry)) }}
        {{- printf "the fence around %s shuts out deeper paths, unless that entry ends in **" . }}
        {{- break }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team entry claims lines): what of others' the entry would reach, if anything. */}}
{{- define "argocd.addable.clash" }}
  {{- $reasons := list }}
  {{- $start := include "argocd.repository.normalized" .entry | trimAll "*" }}
  {{- range $name, $template := .root.argocd.values.configs.credentialTemplates }}
    {{- $url := include "argocd.repository.normalized" (include "argocd.text" .url) }}
    {{- if or (hasPrefix $url $start) (and (hasSuffix "*" $.entry) (hasPrefix $start $url)) }}
      {{- $reasons = append $reasons
        (printf "they could have the credentials of configs.credentialTemplates.%s sent to their own proxy" $name) }}
    {{- end }}
  {{- end }}
  {{- $covered := include "argocd.repositories.allowed" (dict "entries" (list .entry) "lines" .lines) }}
  {{- range $url := fromJsonArray $covered }}
    {{- range $key, $_ := omit (get $.claims $url) $.team.key }}
      {{- $reasons = append $reasons (printf "they could change what Argo CD fetches for %s" $key) }}
    {{- end }}
  {{- end }}
  {{- first $reasons | default "" }}
{{- end }}

{{/*
(dict team isRegex): the lines of the policy. There a star matches slashes too, and Argo CD reads an added URL as a
pattern. So in place of a star, only a plain name may stand.
*/}}
{{- define "argocd.team.policy.addable" }}
  {{- $team := .team }}
  {{- $line := dict "role" (printf "role:team:%s:admin" $team.name) "isRegex" .isRegex "resource" "repositories" }}
  {{- $letters := "abcdefghijklmnopqrstuvwxyz" }}
  {{- range $team.addable }}
    {{- $object := printf "%s/%s" $team.name (trimAll "*" .) }}
    {{- $allowed := list $object (print $object ".git") }}
    {{- if hasSuffix "*" . }}
      {{- $allowed = list (print $object "*") }}
      {{- $slash := ternary "/" "" (hasSuffix "**" .) }}
      {{- $denied := printf "%s*[!%s%s0123456789%s._-]*" $object $letters (upper $letters) $slash | list }}
      {{- include "argocd.policy.lines" (merge (dict "action" "create" "effect" "deny" "objects" $denied) $line) }}
    {{- end }}
    {{- include "argocd.policy.lines" (merge (dict "action" "*" "objects" $allowed) $line) }}
  {{- end }}

  {{- /* Helm 4 refuses an upgrade once someone else has changed such a Secret. */}}
  {{- range $url := $team.givenRepositories }}
    {{- $objects := list (printf "%s/%s" $team.name (include "argocd.glob.literal" $url)) }}
    {{- range list "update" "delete" }}
      {{- include "argocd.policy.lines" (merge (dict "action" . "effect" "deny" "objects" $objects) $line) }}
    {{- end }}
  {{- end }}
{{- end }}
