{{/* Takes the root context. A team's project is no object of the release while Helm looks at a cluster. */}}
{{- define "argocd.checks.projectsOfTeams" }}
  {{- range concat (values .argocd.built.users) .argocd.bootstrapObjects }}
    {{- $isProject := and (eq (toString .object.kind) "AppProject") (kindIs "map" .object.metadata) }}
    {{- $name := and $isProject (toString .object.metadata.name) | default "" }}
    {{- $isClosed := and (eq $name "default") $.argocd.values.closeDefaultProject }}
    {{- if or $isClosed (hasKey $.argocd.teams $name) }}
      {{- $other := ternary "closeDefaultProject" (print "teams." $name) $isClosed }}
      {{- include "argocd.refuse" (dict "root" $ "key" .key
        "finding" (printf "AppProject %q is also made by %s" $name $other)
        "remedy" "Rename or remove one of them") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the root context: Applications of the values that are in the project `default`, if that is closed. */}}
{{- define "argocd.checks.closedProject" }}
  {{- range concat (values .argocd.built.users) .argocd.bootstrapObjects }}
    {{- $project := and (kindIs "map" .object.spec) .object.spec.project | toString }}
    {{- if and $.argocd.values.closeDefaultProject (eq (toString .object.kind) "Application") (eq $project "default") }}
      {{- include "argocd.warn" (dict "id" "no-effect" "root" $ "key" .key
        "problem" "is in the project default, which closeDefaultProject lets deploy nothing"
        "remedy" "Move it to another project, in the cluster too if it exists") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the root context: Secrets among the user's objects that Argo CD adds to a team's project. */}}
{{- define "argocd.checks.secretsOfTeams" }}
  {{- $gains := dict "cluster" "that cluster's namespaces" "repository" "that repository" }}
  {{- range .argocd.built.users }}
    {{- $object := .object }}
    {{- $labels := and (eq (toString $object.kind) "Secret") (kindIs "map" $object.metadata) $object.metadata.labels }}
    {{- $gain := and (kindIs "map" $labels) (get $gains (get $labels "argocd.argoproj.io/secret-type" | toString)) }}
    {{- if not $gain }}{{ continue }}{{ end }}
    {{- $project := or (and (kindIs "map" $object.stringData) $object.stringData.project)
      (and (kindIs "map" $object.data) (toString $object.data.project | b64dec)) }}
    {{- if hasKey $.argocd.teams (toString $project) }}
      {{- include "argocd.warn" (dict "id" "open-door" "about" $object.metadata.name "root" $ "key" .key
        "problem" (printf "has `project: %v`, which gives the team %s, whatever its own lists say" $project $gain)
        "remedy" "Remove the project, and add to the team's lists") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the root context. Argo CD adds a global project's sources and destinations to those that it selects. */}}
{{- define "argocd.checks.globalProjects" }}
  {{- $harmless := dict }}
  {{- range concat (values .argocd.built.users) .argocd.bootstrapObjects }}
    {{- $spec := and (eq (toString .object.kind) "AppProject") (kindIs "map" .object.metadata) .object.spec }}
    {{- if and (kindIs "map" $spec) (not (or $spec.sourceRepos $spec.destinations $spec.clusterResourceWhitelist)) }}
      {{- $_ := set $harmless (toString .object.metadata.name) true }}
    {{- end }}
  {{- end }}
  {{- $labels := merge (dict (include "argocd.teamLabel" .) "a team's name") .argocd.labels }}
  {{- range include "argocd.mapsIn" (get .argocd.cm "globalProjects" | fromYamlArray) | fromJsonArray }}
    {{- $selector := ternary .labelSelector dict (kindIs "map" .labelSelector) }}
    {{- $needed := ternary $selector.matchLabels dict (kindIs "map" $selector.matchLabels) | keys }}
    {{- range include "argocd.mapsIn" $selector.matchExpressions | fromJsonArray }}
      {{- if eq (toString .operator) "In" "Exists" }}{{ $needed = append $needed (toString .key) }}{{ end }}
    {{- end }}
    {{- range keys $labels }}{{ $needed = without $needed . }}{{ end }}
    {{- if not (or $needed (hasKey $harmless (toString .projectName))) }}
      {{- include "argocd.warn" (dict "id" "open-door" "about" .projectName "root" $ "key" "configs.cm.globalProjects"
        "problem" (printf "may select teams, which then get the repositories and destinations of %v" .projectName)
        "remedy" "Select by a label that the teams' projects lack, and put shared limits into teamDefaults.project") }}
    {{- end }}
  {{- end }}
{{- end }}
