{{/*
Takes the root context, and checks the finished objects. Each check takes an item (_3-build/_items.tpl), and so needs to
know nothing of patches, `sizing`, inheritance or the spellings of a key.
*/}}
{{- define "argocd.checks.objects" }}
  {{- $names := dict }}
  {{- $validMetadata := dict }}
  {{- range .argocd.built.items }}
    {{- if .isUsers }}{{ continue }}{{ end }}
    {{- include "argocd.checks.name" (dict "item" . "names" $names) }}
    {{- /* Thousands of Secrets may share these. */}}
    {{- $metadata := pick .object.metadata "labels" "annotations" | toJson }}
    {{- if not (hasKey $validMetadata $metadata) }}{{ include "argocd.checks.metadata" . }}{{ end }}
    {{- $_ := set $validMetadata $metadata true }}
    {{- if .entries }}{{ include "argocd.checks.entries" . }}{{ end }}
    {{- if .component }}{{ include "argocd.checks.ofComponent" . }}{{ end }}
  {{- end }}
  {{- range .argocd.built.users }}{{ include "argocd.checks.usersObject" (dict "item" . "names" $names) }}{{ end }}

  {{- $names = dict }}
  {{- range .argocd.bootstrapObjects }}
    {{- $item := dict "root" $ "key" .key "object" .object }}
    {{- include "argocd.checks.name" (dict "item" $item "names" $names) }}
    {{- include "argocd.checks.metadata" $item }}
  {{- end }}
  {{- include "argocd.checks.projectsOfTeams" . }}
  {{- include "argocd.checks.closedProject" . }}
  {{- if .argocd.teams }}
    {{- include "argocd.checks.teamNamespaceLabels" . }}
    {{- include "argocd.checks.secretsOfTeams" . }}
    {{- include "argocd.checks.globalProjects" . }}
  {{- end }}
  {{- if .argocd.tokens }}{{ include "argocd.checks.tokenNamespaces" . }}{{ end }}
  {{- include "argocd.checks.applications" . }}
  {{- if .argocd.values.storedByHelm }}{{ include "argocd.checks.releaseSize" . }}{{ end }}
  {{- range .argocd.components }}{{ include "argocd.checks.patchTargets" . }}{{ end }}
{{- end }}

{{- define "argocd.checks.ofComponent" }}
  {{- if and .pod (not (include "argocd.onlyFollowsTheServer" .component)) }}
    {{- include "argocd.checks.pod" . }}
  {{- end }}
  {{- if .component.values.patches }}{{ include "argocd.checks.patched" . }}{{ end }}
  {{- if eq .target "workload" }}
    {{- include "argocd.checks.rollout" . }}
    {{- include "argocd.checks.proxy" . }}
  {{- end }}
  {{- if eq .target "pdb" }}{{ include "argocd.checks.budget" . }}{{ end }}
  {{- if eq .target "hpa" }}{{ include "argocd.checks.autoscaler" . }}{{ end }}
  {{- if eq .target "networkPolicy" }}{{ include "argocd.checks.networkPolicy" . }}{{ end }}
  {{- if eq .id "controller/workload" }}{{ include "argocd.checks.shards" . }}{{ end }}
  {{- if eq .id "repoServer/workload" }}{{ include "argocd.checks.mountedPlugins" . }}{{ end }}
{{- end }}

{{/* Takes what should be a list of maps, and gives as JSON what of it is one. Kubernetes reports the rest. */}}
{{- define "argocd.mapsIn" }}
  {{- $comma := "" }}[
  {{- range and (kindIs "slice" .) . | default list }}
    {{- if kindIs "map" . }}{{ print $comma (toJson .) }}{{ $comma = "," }}{{ end }}
  {{- end }}]
{{- end }}
