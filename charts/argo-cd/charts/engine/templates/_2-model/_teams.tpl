{{/*
Sets .argocd.teams to each team's values over teamDefaults, by its name. A team also has:
  name, key         its name, and its key in the values
  isLocal           whether the local cluster is among its clusters
  localNamespaces   those of its namespaces that are there and are no pattern
  shutOut           what its patterns would match, and must not: by namespace or pattern, whose it is
*/}}
{{- define "argocd.model.teams" }}
  {{- $model := .argocd }}
  {{- $_ := set $model "teams" dict }}
  {{- range $name, $own := $model.values.teams }}
    {{- $team := include "argocd.model.team.defaults" . | fromYaml }}
    {{- range $layer := list $model.values.teamDefaults $own }}
      {{- range $key, $value := toJson $layer | replace "{team}" $name | fromJson }}
        {{- if kindIs "map" $value }}
          {{- include "argocd.merge" (dict "into" (get $team $key) "from" $value) }}
        {{- else if or $value (eq (kindOf $value) "bool" "slice") }}
          {{- $_ := set $team $key $value }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- $_ := merge $team (dict "name" $name "key" (print "teams." $name)) }}
    {{- $_ := set $team "isLocal" (not (empty (include "argocd.model.team.isLocal" $team))) }}
    {{- range ternary (uniq $team.namespaces) list $team.isLocal }}
      {{- if not (contains "*" .) }}{{ $_ := set $team "localNamespaces" (append $team.localNamespaces .) }}{{ end }}
    {{- end }}
    {{- $_ := set $model.teams $name $team }}
  {{- end }}
  {{- include "argocd.model.teams.shutOut" . }}
{{- end }}

{{- define "argocd.model.team.defaults" }}
admins: []
deployers: []
viewers: []
repositories: []
namespaces: []
clusters: [in-cluster]
createNamespaces: true
namespaceLabels: {}
impersonate: false
clusterRole: admin
applicationNamespace: ""
project: {}
localNamespaces: []
shutOut: {}
{{- end }}

{{- define "argocd.localCluster" }}https://kubernetes.default.svc{{ end }}

{{/* Takes a pattern, and gives a regular expression for the lines that match it. */}}
{{- define "argocd.linesLike" }}(?m)^{{ regexQuoteMeta . | replace `\*` `.*` }}${{ end }}

{{- define "argocd.model.team.isLocal" }}
  {{- $local := print "in-cluster\n" (include "argocd.localCluster" .) }}
  {{- range .clusters }}
    {{- if regexMatch (include "argocd.linesLike" (trimSuffix "/" .)) $local }}true{{ end }}
  {{- end }}
{{- end }}

{{/* Takes the root context. A pattern such as shop-* must not match what is another team's, or the cluster's own. */}}
{{- define "argocd.model.teams.shutOut" }}
  {{- $owners := dict }}
  {{- range $team := .argocd.teams }}
    {{- range compact (append .namespaces .applicationNamespace) }}{{ $_ := set $owners . $team.key }}{{ end }}
  {{- end }}
  {{- $_ := set $owners "kube-system" "Kubernetes" }}
  {{- range list .argocd.namespace .Release.Namespace }}{{ $_ := set $owners . "Argo CD" }}{{ end }}
  {{- $lines := keys $owners | join "\n" }}

  {{- range $team := .argocd.teams }}
    {{- range $pattern := .namespaces }}
      {{- range and (contains "*" .) (regexFindAll (include "argocd.linesLike" .) $lines -1) | default list }}
        {{- if not (has . (append $team.namespaces $team.applicationNamespace)) }}
          {{- $_ := set $team.shutOut . (get $owners .) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
Takes the root context: the namespaces in which teams keep Applications, with commas between them. The pods read these
at their start. So where teamDefaults names them, its pattern stands for all, and a new team restarts nothing.
*/}}
{{- define "argocd.teams.applicationNamespaces" }}
  {{- $shared := .argocd.values.teamDefaults.applicationNamespace }}
  {{- $namespaces := dict (replace "{team}" "*" $shared) true }}
  {{- range .argocd.teams }}
    {{- if ne .applicationNamespace (replace "{team}" .name $shared) }}
      {{- $_ := set $namespaces .applicationNamespace true }}
    {{- end }}
  {{- end }}
  {{- keys $namespaces | compact | sortAlpha | join "," }}
{{- end }}

{{/* Takes the root context. Not empty if any team has impersonation. */}}
{{- define "argocd.teams.impersonate" }}
  {{- range .argocd.teams }}{{ if .impersonate }}true{{ break }}{{ end }}{{ end }}
{{- end }}

{{/* Takes the root context. Not empty if any team's project has roles of its own. */}}
{{- define "argocd.teams.haveRoles" }}
  {{- range .argocd.teams }}{{ if .project.roles }}true{{ break }}{{ end }}{{ end }}
{{- end }}

{{/* (dict team namespace): the ServiceAccount as which Argo CD acts there. It is in Argo CD's own namespace. */}}
{{- define "argocd.team.account" }}team.{{ .team.name }}.{{ .namespace }}{{ end }}

{{/* The label of what the chart makes for a team. Its value is the team's name. */}}
{{- define "argocd.teamLabel" }}argo-cd-chart/team{{ end }}
