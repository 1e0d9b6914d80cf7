{{/* Takes the root context: teams that could reach what is not theirs, or that could do nothing. */}}
{{- define "argocd.checks.teams" }}
  {{- $model := .argocd }}
  {{- range $team := $model.teams }}
    {{- $subject := dict "root" $ "team" $team }}
    {{- include "argocd.checks.team.names" $subject }}
    {{- include "argocd.checks.team.namespaces" $subject }}
    {{- include "argocd.checks.team.repositories" $subject }}
    {{- include "argocd.checks.team.clusters" $subject }}
    {{- include "argocd.checks.team.impersonation" $subject }}
    {{- include "argocd.checks.team.clusterKinds" $subject }}
    {{- include "argocd.checks.team.project" (dict "root" $ "key" .key
      "project" (get $model.values.teams .name).project) }}
    {{- include "argocd.checks.team.foreignProject" $subject }}
    {{- include "argocd.checks.team.syncWindows" $subject }}
    {{- include "argocd.checks.team.roles" $subject }}
    {{- include "argocd.checks.team.allow" $subject }}
    {{- include "argocd.checks.team.policy" $subject }}
    {{- include "argocd.checks.team.quota" $subject }}
    {{- include "argocd.checks.team.limits" $subject }}
    {{- include "argocd.checks.team.unbounded" $subject }}
    {{- include "argocd.checks.team.notify" $subject }}
  {{- end }}
  {{- if $model.teams }}
    {{- include "argocd.checks.teams.overlaps" . }}
    {{- include "argocd.checks.teams.members" . }}
    {{- include "argocd.checks.teams.scopedRepositories" . }}
    {{- include "argocd.checks.teams.scopedClusters" . }}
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
  {{- range $key, $list := pick $team "repositories" "namespaces" "clusters" }}
    {{- if not (or $list (and (eq $key "clusters") $team.clusterSelector)) }}
      {{- include "argocd.warn" (dict "id" "incomplete" "root" $.root "key" (print $team.key "." $key)
        "problem" "is empty, so the team can deploy nothing"
        "remedy" "List some, there or in teamDefaults") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team) */}}
{{- define "argocd.checks.team.impersonation" }}
  {{- $message := dict "root" .root "key" (print .team.key ".impersonate") }}
  {{- if and .team.impersonate (not .team.isLocal) (not .team.reach.spokes) }}
    {{- include "argocd.warn" (merge (dict "id" "no-effect"
      "problem" "has no effect, since the chart can make ServiceAccounts only on the local cluster and on spokes"
      "remedy" "Set spoke.enabled for the team's clusters, or set it to false for this team") $message) }}
  {{- end }}
  {{- if and .team.impersonate (not .root.argocd.impersonatesAll) }}
    {{- range pick .root.argocd.components "controller" "server" }}
      {{- if and .enabled (include "argocd.isOlderThan" (dict "component" . "version" "3.5")) }}
        {{- include "argocd.refuse" (merge (dict
          "problem" "needs Argo CD 3.5. Before 3.5, it stops every project that names no ServiceAccount from syncing"
          "remedy" "Upgrade Argo CD first, or set impersonate to false") $message) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
(dict word lines): the line that the word probably stands for, if any. One slip leaves a half of the word whole, which
rules most lines out at little cost. Names that differ only in a number, as prod-1 and prod-2, are both meant.
*/}}
{{- define "argocd.team.meant" }}
  {{- $half := div (sub (len .word) 1) 2 | int }}
  {{- $halves := printf `(?mi)^%s.*$|^.*%s$`
    (trunc $half .word | regexQuoteMeta) (trunc (sub 0 $half | int) .word | regexQuoteMeta) }}
  {{- with and (regexMatch `^[-\w.]+$` .word) (regexFindAll $halves .lines -1) }}
    {{- $meant := include "argocd.nearest" (dict "word" $.word "known" . "strict" true) }}
    {{- if ne (regexReplaceAll `\d` $meant "") (regexReplaceAll `\d` $.word "") }}{{ $meant }}{{ end }}
  {{- end }}
{{- end }}
