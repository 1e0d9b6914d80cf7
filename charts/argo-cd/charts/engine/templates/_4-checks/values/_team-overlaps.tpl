{{/* Takes the root context: two teams that reach the same namespace, or would if one were not shut out. */}}
{{- define "argocd.checks.teams.overlaps" }}
  {{- /* By namespace or pattern, then by team: the places of that team's clusters. */}}
  {{- $claims := dict }}
  {{- $local := dict (include "argocd.localCluster" .) "known" }}
  {{- range $team := .argocd.teams }}
    {{- range compact (append .namespaces .applicationNamespace) }}
      {{- $places := $team.reach.places }}
      {{- if eq . $team.applicationNamespace }}{{ $places = merge dict $local $places }}{{ end }}
      {{- $_ := set $claims . (set (get $claims . | default dict) $team.name $places) }}
    {{- end }}
    {{- include "argocd.checks.team.shutOut" (dict "root" $ "team" $team) }}
  {{- end }}

  {{- $patterns := regexFindAll `(?m)^.*\*.*$` (keys $claims | sortAlpha | join "\n") -1 | join "\n" }}
  {{- $reported := dict }}
  {{- range $ours, $teams := $claims }}
    {{- $subject := dict "root" $ "claims" $claims "reported" $reported "ours" $ours }}
    {{- if gt (len $teams) 1 }}{{ $_ := include "argocd.checks.teams.sharing" (set $subject "theirs" $ours) }}{{ end }}
    {{- if not (contains "*" $ours) }}{{ continue }}{{ end }}
    {{- range $theirs := include "argocd.linesMeeting" (dict "pattern" $ours "lines" $patterns) | fromJsonArray }}
      {{- if or (regexMatch (include "argocd.linesLike" $ours) .) (regexMatch (include "argocd.linesLike" .) $ours) }}
        {{- /* One pattern holds the other, so the team of the wider one is shut out. */}}
      {{- else if include "argocd.checks.teams.sharing" (set $subject "theirs" $theirs) }}
        {{- /* A pattern may meet those of all teams, and one warning says enough. */}}
        {{- break }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team) */}}
{{- define "argocd.checks.team.shutOut" }}
  {{- range $namespace, $owner := .team.shutOut }}
    {{- if hasPrefix "teams." $owner }}
      {{- include "argocd.warn" (dict "id" "overlap" "about" $namespace
        "root" $.root "key" (print $.team.key ".namespaces")
        "problem" (printf "has a pattern that matches %s of %s, so the team is kept out of that" $namespace $owner)
        "remedy" "Narrow the pattern, or list that namespace too if they are to share it") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
(dict root claims reported ours theirs): warns of each team with the namespace `ours` that has a cluster in common with
a team that has `theirs`. Not empty if there is such a team. `reported` is the set of pairs that have their warning.
*/}}
{{- define "argocd.checks.teams.sharing" }}
  {{- $firstTeamAt := dict }}
  {{- $unknown := dict }}
  {{- range $name, $places := get .claims .theirs }}
    {{- range $place, $kind := $places }}
      {{- if not (hasKey $firstTeamAt $place) }}{{ $_ := set $firstTeamAt $place $name }}{{ end }}
      {{- if eq $kind "unknown" }}{{ $_ := set $unknown $place true }}{{ end }}
    {{- end }}
  {{- end }}
  {{- $unknownLines := keys $unknown | sortAlpha | join "\n" }}
  {{- $unknownAddresses := regexFindAll `(?m)^.*://.*$` $unknownLines -1 }}

  {{- range $name, $places := get .claims .ours }}
    {{- range $place, $kind := $places }}
      {{- $same := list $place }}
      {{- if and (eq $kind "unknown") (contains "*" $place) }}
        {{- $meeting := include "argocd.linesMeeting" (dict "pattern" $place "lines" $unknownLines) }}
        {{- $same = concat $same (fromJsonArray $meeting) }}
      {{- end }}
      {{- /* The values do not tell which address such a name has. */}}
      {{- if not (contains "://" $place) }}{{ $same = concat $same $unknownAddresses }}{{ end }}
      {{- range $same }}
        {{- $other := get $firstTeamAt . }}
        {{- if or (not $other) (eq $other $name) }}{{ continue }}{{ end }}
        {{- include "argocd.checks.teams.shared" (dict "pair" $ "name" $name "other" $other "places" (list $place .)) }}
        {{- true }}
        {{- break }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict pair name other places): the warning. `pair` is the argument of argocd.checks.teams.sharing. */}}
{{- define "argocd.checks.teams.shared" }}
  {{- $pair := .pair }}
  {{- $id := list (print .name " " $pair.ours) (print .other " " $pair.theirs) | sortAlpha | join " " }}
  {{- if not (hasKey $pair.reported $id) }}
    {{- $_ := set $pair.reported $id true }}
    {{- $what := $pair.ours }}
    {{- if ne $pair.ours $pair.theirs }}{{ $what = printf "what matches both %s and %s" $what $pair.theirs }}{{ end }}
    {{- $where := "" }}
    {{- if gt (uniq .places | len) 1 }}
      {{- $where = printf " on any cluster that is both %s" (join " and " .places) }}
    {{- end }}
    {{- include "argocd.warn" (dict "id" "overlap" "about" (print .other "." $pair.ours)
      "root" $pair.root "key" (print "teams." .name)
      "problem" (printf "shares %s with teams.%s%s, so each can change what the other has there" $what .other $where)
      "remedy" "Give each its own") }}
  {{- end }}
{{- end }}
