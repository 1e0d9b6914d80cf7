{{- include "argocd.print" (dict "root" . "objects" (list "teams/configMap" "teams/project")) }}

{{- /*
Helm cannot install an object together with its CRD. So each project stands in a ConfigMap, from which job.yaml writes
it. Under `helm template`, and so under Argo CD, there is no Job, and the project is a plain object too.
*/}}
{{- define "argocd.build.teams.projects" }}
  {{- range .argocd.teams }}
    {{- $project := include "argocd.team.project" (dict "root" $ "team" .) | fromYaml }}
    {{- $_ := set $project "spec" (mergeOverwrite $project.spec (deepCopy .project)) }}
    {{- include "argocd.build.teams.project" (dict "root" $ "key" .key "project" $project) }}
  {{- end }}
  {{- if .argocd.values.closeDefaultProject }}
    {{- include "argocd.build.teams.project" (dict "root" . "key" "closeDefaultProject"
      "project" (include "argocd.closedProject" . | fromYaml)) }}
  {{- end }}
{{- end }}

{{- define "argocd.build.teams.project" }}
  {{- include "argocd.releaseObject" (dict "root" .root "key" .key "id" "teams/configMap"
    "manifest" (include "argocd.team.configMap" .)) }}
  {{- if .root.argocd.live.isTemplate }}
    {{- include "argocd.finish" (dict "root" .root "key" .key "id" "teams/project" "object" .project) }}
  {{- end }}
{{- end }}

{{- /* (dict root project) */}}
{{- define "argocd.team.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ printf "%s-team-%s" (include "argocd.fullname" .root) .project.metadata.name | toJson }}
  labels: {{ toJson .project.metadata.labels }}
data:
  project.yaml: {{ include "argocd.text" .project | toJson }}
{{- end }}

{{- /* If it were deleted, the server would make it again at its next start, and wide open. */}}
{{- define "argocd.closedProject" }}
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: default
  namespace: {{ toJson .argocd.namespace }}
  labels:
    {{ include "argocd.teamLabel" . }}: default
  annotations: {{ include "argocd.keepAnnotations" . }}
spec:
  sourceRepos: []
  destinations: []
  clusterResourceWhitelist: []
{{- end }}
