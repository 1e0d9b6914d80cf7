{{/* Takes the root context: teams that could reach what is not theirs, or that could do nothing. */}}
{{- define "argocd.checks.teams" }}
  {{- $model := .argocd }}
  {{- $users := dict }}
  {{- range $team := $model.teams }}
    {{- $subject := dict "root" $ "team" $team }}
    {{- include "argocd.checks.team.names" $subject }}
    {{- include "argocd.checks.team.namespaces" $subject }}
    {{- include "argocd.checks.team.overlaps" (set $subject "users" $users) }}
    {{- include "argocd.checks.team.project" (dict "root" $ "key" .key
      "project" (get $model.values.teams .name).project) }}
    {{- include "argocd.checks.team.foreignProject" $subject }}
    {{- include "argocd.checks.team.syncWindows" $subject }}
    {{- include "argocd.checks.team.roles" $subject }}
  {{- end }}
  {{- include "argocd.checks.team.project" (dict "root" . "key" "teamDefaults"
    "project" $model.values.teamDefaults.project) }}

  {{- $needs := dict "rbac" $model.teams "cm" (include "argocd.teams.impersonate" .)
    "params" (include "argocd.teams.applicationNamespaces" .) }}
  {{- range $section, $isNeeded := $needs }}
    {{- if and $isNeeded (not (get $model.values.configs $section).create) }}
      {{- include "argocd.warn" (dict "id" "not-made" "about" $section "root" $ "key" "teams"
        "problem" (printf "need entries in the ConfigMap that configs.%s.create turns off" $section)
        "remedy" "Set that to true, or copy them from a render with it into your own") }}
    {{- end }}
  {{- end }}
  {{- range $key, $_ := ternary $model.changed dict (empty $model.teams) }}
    {{- if hasPrefix "teamDefaults." $key }}
      {{- include "argocd.warn" (dict "id" "no-effect" "root" $ "key" $key
        "problem" "applies to no team"
        "remedy" "Add one under teams, as in `shop: {}`") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team) */}}
{{- define "argocd.checks.team.names" }}
  {{- $team := .team }}
  {{- if or (eq $team.name "default") (not (regexMatch `^[a-z\d]([-a-z\d]{0,61}[a-z\d])?$` $team.name)) }}
    {{- include "argocd.refuse" (dict "root" .root "key" $team.key
      "problem" "cannot be the name of a team's project"
      "remedy" `Use at most 63 lower-case letters, digits and "-", and not "default"`) }}
  {{- end }}
  {{- range $key, $members := pick $team "admins" "deployers" "viewers" }}
    {{- range $members }}
      {{- if or (not (trim .)) (regexMatch `[\r\n]` .) }}
        {{- include "argocd.refuse" (dict "root" $.root "key" (print $team.key "." $key)
          "problem" "has a name that is empty or has a line break"
          "remedy" "Give each group, user or account its own entry") }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range $key, $texts := pick $team "admins" "deployers" "viewers" "repositories" "clusters" }}
    {{- with regexFind `(^|[^$])\{+ *[.\w]+ *\}+` (join " " $texts) | regexFind `\{.*` }}
      {{- include "argocd.warn" (dict "id" "bad-value" "root" $.root "key" (print $team.key "." $key)
        "problem" (printf "has %s, which nothing fills in" .)
        "remedy" "Write {team} for the team's name") }}
    {{- end }}
  {{- end }}
  {{- range $team.clusters }}
    {{- if or (not .) (hasPrefix "!" .) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" (print $team.key ".clusters")
        "problem" (printf "has %q" .)
        "remedy" "List the clusters that the team may use, by name or address") }}
    {{- end }}
  {{- end }}
  {{- range $key, $list := pick $team "repositories" "namespaces" "clusters" }}
    {{- if not $list }}
      {{- include "argocd.warn" (dict "id" "incomplete" "root" $.root "key" (print $team.key "." $key)
        "problem" "is empty, so the team can deploy nothing"
        "remedy" "List some, there or in teamDefaults") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team) */}}
{{- define "argocd.checks.team.namespaces" }}
  {{- $team := .team }}
  {{- $own := list .root.argocd.namespace .root.Release.Namespace }}
  {{- range $key, $names := dict "namespaces" $team.namespaces
    "applicationNamespace" (list $team.applicationNamespace | compact) }}
    {{- $isHere := or $team.isLocal (eq $key "applicationNamespace") }}
    {{- range $names }}
      {{- $message := dict "root" $.root "key" (print $team.key "." $key) }}
      {{- $name := include "argocd.withoutPlaceholders" (ternary (replace "*" "x" .) . (eq $key "namespaces")) }}
      {{- if not (regexMatch `^[a-z\d]([-a-z\d]{0,61}[a-z\d])?$` $name) }}
        {{- include "argocd.refuse" (merge $message (dict "problem" (printf "has %q, which is no namespace" .)
          "remedy" `Use at most 63 lower-case letters, digits and "-". Only namespaces may have "*"`)) }}
      {{- else if and $isHere (has . $own) }}
        {{- include "argocd.refuse" (merge $message (dict
          "problem" (printf "has %s, Argo CD's own, where the team could make itself an administrator" .)
          "remedy" "Remove it, and give those people role:admin in configs.rbac if you mean that")) }}
      {{- else if and $isHere $team.impersonate (contains "*" .) }}
        {{- include "argocd.refuse" (merge $message (dict
          "problem" (printf "has the pattern %s, for which impersonate can make no ServiceAccount" .)
          "remedy" "Name each namespace")) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if and $team.impersonate (not $team.isLocal) }}
    {{- include "argocd.warn" (dict "id" "no-effect" "root" .root "key" (print $team.key ".impersonate")
      "problem" "has no effect, since the chart can make ServiceAccounts only on the local cluster"
      "remedy" "Set it to false for this team") }}
  {{- end }}
{{- end }}

{{/* (dict root team users): `users` has the first team of each cluster's namespace. */}}
{{- define "argocd.checks.team.overlaps" }}
  {{- $team := .team }}
  {{- $places := dict }}
  {{- range $cluster := ternary (append $team.clusters "in-cluster") $team.clusters $team.isLocal }}
    {{- range $team.namespaces }}{{ $_ := set $places (print $cluster " " .) . }}{{ end }}
  {{- end }}
  {{- with $team.applicationNamespace }}{{ $_ := set $places (print "in-cluster " .) . }}{{ end }}
  {{- range $place, $namespace := $places }}
    {{- with get $.users $place }}
      {{- include "argocd.warn" (dict "id" "overlap" "about" (print . "." $namespace) "root" $.root "key" $team.key
        "problem" (printf "shares %s with teams.%s, so each can change what the other has there" $namespace .)
        "remedy" "Give each its own") }}
    {{- else }}
      {{- $_ := set $.users $place $team.name }}
    {{- end }}
  {{- end }}
  {{- range $namespace, $owner := $team.shutOut }}
    {{- if hasPrefix "teams." $owner }}
      {{- include "argocd.warn" (dict "id" "overlap" "about" $namespace
        "root" $.root "key" (print $team.key ".namespaces")
        "problem" (printf "has a pattern that matches %s of %s, so the team is kept out of that" $namespace $owner)
        "remedy" "Narrow the pattern, or list that namespace too if they are to share it") }}
    {{- end }}
  {{- end }}
{{- end }}
