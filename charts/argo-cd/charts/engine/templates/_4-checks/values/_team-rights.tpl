{{/* (dict root team) */}}
{{- define "argocd.checks.team.allow" }}
  {{- $team := .team }}
  {{- $key := include "argocd.team.key" (dict "root" .root "team" $team "field" "allow") }}
  {{- $message := dict "root" .root "key" $key }}
  {{- range without $team.allow "applicationSets" "repositories" "applicationSetAPI" }}
    {{- include "argocd.refuse" (merge (dict "problem" (printf "has %q" .)
      "remedy" "Use applicationSets, repositories or applicationSetAPI") $message) }}
  {{- end }}
  {{- if $team.hasApplicationSets }}
    {{- include "argocd.checks.team.applicationSets" (dict "root" .root "team" $team "message" $message) }}
  {{- end }}

  {{- $remedy := "Give the team an entry of its own such as https://git.example.com/{team}/*, or set its own allow" }}
  {{- range $entry, $reason := $team.notAddable }}
    {{- include "argocd.refuseOrWarn" (merge (dict "id" "no-effect" "about" $entry "isFatal" (not $team.addable)
      "problem" (printf "cannot let the admins of %s add %s: %s" $team.key $entry $reason)
      "remedy" $remedy) $message) }}
  {{- end }}
  {{- if and (has "repositories" $team.allow) (not $team.addable) (not $team.notAddable) }}
    {{- include "argocd.refuse" (merge (dict "remedy" $remedy "problem" (printf `has repositories, but %s has none that
      are its alone, and whoever adds a repository can change what Argo CD fetches from there` $team.key)) $message) }}
  {{- end }}
{{- end }}

{{/* (dict root team message) */}}
{{- define "argocd.checks.team.applicationSets" }}
  {{- $model := .root.argocd }}
  {{- if semverCompare "<1.30.0-0" $model.kubeVersion }}
    {{- include "argocd.refuse" (merge (dict
      "problem" "needs Kubernetes 1.30 for ApplicationSets, since only its admission policies can keep them in the team"
      "remedy" "Upgrade Kubernetes, or make the team's ApplicationSets yourself") .message) }}
  {{- else if include "argocd.hasPlaceholder" (join " " .team.repositories) }}
    {{- include "argocd.refuse" (merge (dict
      "problem" (printf "cannot hold the ApplicationSets of %s to repositories that have a placeholder" .team.key)
      "remedy" "Write the team's repositories out") .message) }}
  {{- end }}
  {{- if not $model.values.applicationSet.enabled }}
    {{- include "argocd.warn" (merge (dict "id" "no-controller"
      "finding" "nothing acts on an ApplicationSet while applicationSet.enabled is false"
      "remedy" "Set applicationSet.enabled to true") .message) }}
  {{- end }}
  {{- $watched := include "argocd.setting.sources" (dict "component" $model.components.applicationSet
    "flag" "--applicationset-namespaces" "variable" "ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES") | fromJson }}
  {{- if omit $watched "key" }}
    {{- include "argocd.refuse" (merge (dict
      "problem" "cannot add to the ApplicationSet controller's namespaces while its extraArgs or env name them"
      "remedy" `Name yours in configs.params."applicationsetcontroller.namespaces"`) .message) }}
  {{- end }}
  {{- if has "applicationSetAPI" .team.allow }}
    {{- include "argocd.warn" (merge (dict "id" "open-door" "about" "applicationSetAPI"
      "problem" `has applicationSetAPI. Its previews let the admins list all clusters, run every generator plugin, and
        read the YAML and JSON files of every repository that Argo CD uses`
      "remedy" "Use applicationSets, with which they write ApplicationSets through kubectl or git") .message) }}
  {{- end }}
{{- end }}

{{/* (dict root team): further lines that may reach beyond the team's Applications. Each is checked as policy too. */}}
{{- define "argocd.checks.team.policy" }}
  {{- $team := .team }}
  {{- $harmless := list `#.*` `p,.*,\s*deny`
    (printf `g,.*,\s*role:team:%s:[^,]+` $team.name)
    (printf `p,.*,\s*\^?(applications|logs|exec)\$?\s*,[^,]+,\s*\^?%s/[^,|]*,[^,]*` $team.name)
    `p,.*,\s*\^?extensions\$?\s*(,[^,]+){3}` }}
  {{- range $line := $team.policy }}
    {{- if not (regexMatch (printf "^(%s)$" (join "|" $harmless)) $line) }}
      {{- include "argocd.warn" (dict "id" "open-door" "about" (regexSplit `,\s*` $line -1 | rest | join ".")
        "root" $.root "key" (include "argocd.team.key" (dict "root" $.root "team" $team "field" "policy"))
        "problem" (printf "has `%s`, which may reach beyond the team's own Applications" $line)
        "remedy" "Name {team}/* as the object, and give ApplicationSets and repositories through allow") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the root context: as JSON, by each further line of a team, the key that a message names. */}}
{{- define "argocd.teams.policyKeys" }}
  {{- $keys := dict }}
  {{- range $team := .argocd.teams }}
    {{- range $place, $line := .policy }}
      {{- $key := include "argocd.team.key" (dict "root" $ "team" $team "field" "policy") }}
      {{- $_ := set $keys $line (printf "%s, line %d," $key (add1 $place)) }}
    {{- end }}
  {{- end }}
  {{- toJson $keys }}
{{- end }}
