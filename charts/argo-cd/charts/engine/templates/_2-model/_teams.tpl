{{/*
Sets .argocd.teams to each team's values over teamDefaults, by its name. A team also has:
  name, key             its name, and its key in the values
  selectedClusters      those that its clusterSelector picks, if it has one. They are among its `clusters` too
  reach                 what its clusters stand for (_team-clusters.tpl)
  isLocal               whether the local cluster is among them, under any name, address or pattern
  namedNamespaces       those of its namespaces that are no pattern
  localNamespaces       the same, if it is local
  shutOut               what it could reach, and must not: by namespace or pattern, whose it is
  visibleRepositories   what its roles see (_team-repositories.tpl)
  addable, notAddable   the entries of its repositories that its admins may add, and may not (_team-addable.tpl)
  hasApplicationSets    whether `allow` gives it any (_team-application-sets.tpl)
*/}}
{{- define "argocd.model.teams" }}
  {{- $model := .argocd }}
  {{- $_ := set $model "teams" dict }}
  {{- if $model.values.teams }}
    {{- include "argocd.model.clusters" . }}
    {{- $selections := dict }}
    {{- $reaches := dict }}
    {{- range $name, $_ := $model.values.teams }}
      {{- $team := include "argocd.model.team.defaults" . | fromYaml }}
      {{- $_ := merge $team (dict "name" $name "key" (print "teams." $name)) }}
      {{- include "argocd.model.team.values" (dict "root" $ "team" $team) }}
      {{- include "argocd.model.team.clusters" (dict "root" $ "team" $team "selections" $selections) }}
      {{- include "argocd.model.team.places" (dict "root" $ "team" $team "reaches" $reaches) }}
      {{- include "argocd.model.team.quotas" $team }}
      {{- include "argocd.model.team.applicationSets" $team }}
      {{- $_ := set $team "policy" (regexFindAll `\S(.*\S)?` (join "\n" $team.policy) -1 | default list) }}
      {{- $_ := set $model.teams $name $team }}
    {{- end }}
    {{- include "argocd.model.teams.shutOut" . }}
    {{- include "argocd.model.teams.visibleRepositories" . }}
    {{- include "argocd.model.teams.addable" . }}
  {{- end }}
{{- end }}

{{- define "argocd.model.team.defaults" }}
admins: []
deployers: []
viewers: []
repositories: []
namespaces: []
clusterSelector: {}
createNamespaces: true
namespaceLabels: {}
quota: {}
limits: {}
manageQuotas: false
impersonate: false
clusterRole: admin
applicationNamespace: ""
token: {}
allow: []
notify: {}
policy: []
project: {}
namedNamespaces: []
shutOut: {}
addable: []
notAddable: {}
{{- end }}

{{/* (dict root team): lays teamDefaults and the team's own values over the defaults. */}}
{{- define "argocd.model.team.values" }}
  {{- $team := .team }}
  {{- $values := .root.argocd.values }}
  {{- $shared := toJson $values.teamDefaults | replace "{team}" $team.name | fromJson }}
  {{- $own := get $values.teams $team.name | toJson | replace "{team}" $team.name | fromJson }}
  {{- /* Each of these opts out of the shared value. After stage 1 it may look like a key that was left out. */}}
  {{- $given := get .root.Values.teams $team.name }}
  {{- range $key, $value := ternary $given dict (kindIs "map" $given) }}
    {{- if has (toJson $value) (list "null" `""` "[]" "false") }}{{ $_ := unset $shared $key }}{{ end }}
  {{- end }}

  {{- range $layer := list $shared $own }}
    {{- range $key, $value := $layer }}
      {{- if kindIs "map" $value }}
        {{- include "argocd.merge" (dict "into" (get $team $key) "from" $value) }}
      {{- else if or $value (eq (kindOf $value) "bool" "slice") }}
        {{- $_ := set $team $key $value }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team selections). `selections` keeps what each selector picks. */}}
{{- define "argocd.model.team.clusters" }}
  {{- $team := .team }}
  {{- if $team.clusterSelector }}
    {{- $id := toJson $team.clusterSelector }}
    {{- if not (hasKey .selections $id) }}
      {{- $selected := include "argocd.model.selectedClusters" (dict "root" .root "selector" $team.clusterSelector) }}
      {{- $_ := set .selections $id (fromJsonArray $selected) }}
    {{- end }}
    {{- $_ := set $team "selectedClusters" (get .selections $id) }}
    {{- $_ := set $team "clusters" (concat ($team.clusters | default list) $team.selectedClusters | uniq) }}
  {{- else if not (hasKey $team "clusters") }}
    {{- $_ := set $team "clusters" (list "in-cluster") }}
  {{- end }}
{{- end }}

{{/* (dict root team reaches). Many teams have the same list of clusters, so `reaches` keeps the result for each. */}}
{{- define "argocd.model.team.places" }}
  {{- $team := .team }}
  {{- $reach := get .reaches (toJson $team.clusters) | default dict }}
  {{- if not $reach }}
    {{- include "argocd.model.team.reach" (dict "known" .root.argocd.clusters "entries" $team.clusters "into" $reach) }}
    {{- $_ := set .reaches (toJson $team.clusters) $reach }}
  {{- end }}
  {{- $_ := set $team "reach" $reach }}
  {{- $_ := set $team "isLocal" (not (empty $reach.localAddresses)) }}
  {{- range uniq $team.namespaces }}
    {{- if not (contains "*" .) }}{{ $_ := set $team "namedNamespaces" (append $team.namedNamespaces .) }}{{ end }}
  {{- end }}
  {{- $_ := set $team "localNamespaces" (ternary $team.namedNamespaces list $team.isLocal) }}
{{- end }}

{{/* Takes a team. Its own list of forbidden kinds adds to these two. */}}
{{- define "argocd.model.team.quotas" }}
  {{- $own := .project.namespaceResourceBlacklist | default list }}
  {{- if and (not .manageQuotas) (kindIs "slice" $own) }}
    {{- $quotas := list (dict "group" "" "kind" "ResourceQuota") (dict "group" "" "kind" "LimitRange") }}
    {{- $_ := set .project "namespaceResourceBlacklist" (concat $quotas $own | uniq) }}
  {{- end }}
{{- end }}

{{- define "argocd.systemNamespaces" }}kube-system kube-public kube-node-lease{{ end }}

{{/* Takes the root context. A pattern such as shop-* must not match what is another team's, or the cluster's own. */}}
{{- define "argocd.model.teams.shutOut" }}
  {{- $reserved := dict }}
  {{- range include "argocd.systemNamespaces" . | splitList " " }}{{ $_ := set $reserved . "Kubernetes" }}{{ end }}
  {{- range list .argocd.namespace .Release.Namespace }}{{ $_ := set $reserved . "Argo CD" }}{{ end }}
  {{- $owners := dict }}
  {{- range $team := .argocd.teams }}
    {{- range compact (append .namespaces .applicationNamespace) }}{{ $_ := set $owners . $team.key }}{{ end }}
  {{- end }}
  {{- $_ := mergeOverwrite $owners $reserved }}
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

  {{- /* Argo CD opens a cluster that belongs to a project to that project, whatever its destinations are. */}}
  {{- range .argocd.values.configs.clusterCredentials }}
    {{- with $team := get $.argocd.teams (include "argocd.text" .project) }}
      {{- range $namespace, $owner := $reserved }}
        {{- if not (has $namespace $team.namespaces) }}{{ $_ := set $team.shutOut $namespace $owner }}{{ end }}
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

{{/* (dict root team field): the key that a message names. It is that of teamDefaults, unless the team has its own. */}}
{{- define "argocd.team.key" }}
  {{- $own := get (get .root.argocd.values.teams .team.name) .field }}
  {{- ternary "teamDefaults" .team.key (empty $own) }}.{{ .field }}
{{- end }}

{{/* The label of what the chart makes for a team. Its value is the team's name. */}}
{{- define "argocd.teamLabel" }}argo-cd-chart/team{{ end }}
