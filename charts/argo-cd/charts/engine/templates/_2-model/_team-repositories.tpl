{{/* Takes a repository's URL or a pattern, and spells it as Argo CD does before it compares them. */}}
{{- define "argocd.repository.normalized" }}
  {{- regexReplaceAll `^([^/:@]*@[^/:@]*):` (lower . | trim) "${1}/" | trimSuffix ".git" | trimPrefix "ssh://" }}
{{- end }}

{{/* (dict entries lines): as JSON, those of the normalized lines that a team's list of repositories allows. */}}
{{- define "argocd.repositories.allowed" }}
  {{- $allowed := list }}
  {{- $denied := list }}
  {{- range .entries }}
    {{- $pattern := include "argocd.repository.normalized" (trimPrefix "!" .) }}
    {{- $regex := include "argocd.glob.regex" (dict "pattern" $pattern "stopsAtSlash" (ne $pattern "*")) }}
    {{- if hasPrefix "!" . }}
      {{- $denied = append $denied $regex }}
    {{- else }}
      {{- $allowed = append $allowed $regex }}
    {{- end }}
  {{- end }}
  {{- $lines := regexReplaceAll (printf "(?m)^(?:%s)$" (join "|" $denied)) .lines "" }}
  {{- regexFindAll (printf "(?m)^(?:%s)$" (join "|" $allowed)) $lines -1 | compact | toJson }}
{{- end }}

{{/*
Takes the root context, and gives each team `visibleRepositories`: the objects of policy lines that show it the
repositories of its list. In a policy a star matches slashes too. So where an entry would show more than the list allows
of what the values name, the team sees those of configs.repositories that the list allows, one by one.
*/}}
{{- define "argocd.model.teams.visibleRepositories" }}
  {{- $urls := dict }}
  {{- range .argocd.values.configs.repositories }}
    {{- if and .url (not .project) }}
      {{- $_ := set $urls (include "argocd.repository.normalized" (toString .url)) (toString .url) }}
    {{- end }}
  {{- end }}
  {{- $named := deepCopy $urls }}
  {{- range .argocd.teams }}
    {{- range .repositories }}
      {{- $_ := set $named (include "argocd.repository.normalized" . | replace "**" "*/*") true }}
    {{- end }}
  {{- end }}
  {{- $known := dict "urls" $urls
    "urlLines" (keys $urls | sortAlpha | join "\n") "namedLines" (keys $named | sortAlpha | join "\n") }}

  {{- $byList := dict }}
  {{- range .argocd.teams }}
    {{- $list := toJson .repositories }}
    {{- if not (hasKey $byList $list) }}
      {{- $objects := include "argocd.repositories.visible" (dict "entries" .repositories "known" $known) }}
      {{- $_ := set $byList $list (fromJsonArray $objects) }}
    {{- end }}
    {{- $_ := set . "visibleRepositories" (get $byList $list) }}
  {{- end }}
{{- end }}

{{/* (dict entries known): those objects for one list, as JSON. */}}
{{- define "argocd.repositories.visible" }}
  {{- $objects := dict }}
  {{- $isPartial := false }}
  {{- $hasDenial := regexMatch `(?m)^!` (join "\n" .entries) }}
  {{- range $entry := .entries }}
    {{- if $hasDenial }}
      {{- $isPartial = true }}
    {{- else if eq . "*" "**" }}
      {{- /* A bare star would also match PROJECT/URL, the object of a repository that belongs to another project. */}}
      {{- range list "https://*" "http://*" "ssh://*" "oci://*" "git@*" }}{{ $_ := set $objects . true }}{{ end }}
    {{- else if include "argocd.repositories.showsMore" (dict "entry" . "entries" $.entries "known" $.known) }}
      {{- $isPartial = true }}
    {{- else }}
      {{- $plain := trim . | trimSuffix ".git" }}
      {{- $_ := set $objects $plain true }}
      {{- if not (hasSuffix "*" $plain) }}{{ $_ := set $objects (print $plain ".git") true }}{{ end }}
    {{- end }}
  {{- end }}
  {{- if $isPartial }}
    {{- range include "argocd.repositories.allowed" (dict "entries" .entries "lines" .known.urlLines) | fromJsonArray }}
      {{- $_ := set $objects (include "argocd.glob.literal" (get $.known.urls .)) true }}
    {{- end }}
  {{- end }}
  {{- keys $objects | sortAlpha | toJson }}
{{- end }}

{{/* (dict entry entries known): not empty if the entry, as the object of a policy line, shows more than the list. */}}
{{- define "argocd.repositories.showsMore" }}
  {{- /* Unless its host is written out, it would match other hosts, or PROJECT/URL. */}}
  {{- $host := `(\w+://[^/*?]+(/|$)|[-\w.]+@[-\w.]+:|[-\w]+[.:][-\w.:]+(/|$))` }}
  {{- if not (regexMatch (printf `^%s[^\s{\\]*$` $host) (include "argocd.withoutPlaceholders" (trim .entry))) }}
    {{- true }}
  {{- else if include "argocd.glob.isPattern" .entry }}
    {{- $regex := include "argocd.glob.regex" (dict "pattern" (include "argocd.repository.normalized" .entry)) }}
    {{- /* With no anchor at its start, the search skips to the expression's first letters. */}}
    {{- $shown := regexFindAll (printf "%s(?m:$)" $regex) .known.namedLines -1 }}
    {{- $allowed := include "argocd.repositories.allowed" (dict "entries" .entries "lines" (join "\n" $shown)) }}
    {{- if gt (len $shown) (fromJsonArray $allowed | len) }}true{{ end }}
  {{- end }}
{{- end }}
