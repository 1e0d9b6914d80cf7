{{- include "argocd.print" (dict "root" . "objects" (list
  "teamsJob/serviceAccount" "teamsJob/role" "teamsJob/roleBinding" "teamsJob/job")) }}

{{- /*
Three Jobs run files/teams.sh, and only under a Helm that looks at a cluster:
  apply     a hook, so that an install or upgrade waits for the projects and fails without them
  release   a hook, so that an uninstall leaves the projects, with their tokens
  a plain one, for rollbacks. Helm 3 leaves a release in pending-rollback if a hook of that fails. This one is named
  after all that is in it, so each revision with other teams makes it anew
*/}}
{{- define "argocd.build.teamsJob" }}
  {{- if .argocd.live.isSeen }}
    {{- include "argocd.build.serviceAccount" . }}
    {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.teamsJob.rules" .)) }}
    {{- range $task, $events := dict "apply" "post-install,post-upgrade" "release" "pre-delete" }}
      {{- include "argocd.object" (dict "component" $ "target" "job"
        "annotations" (include "argocd.teamsJob.hookAnnotations" $events | fromYaml)
        "manifest" (include "argocd.teamsJob.job" (dict "component" $ "task" $task))) }}
    {{- end }}

    {{- include "argocd.object" (dict "component" . "target" "job"
      "manifest" (include "argocd.teamsJob.job" (dict "component" . "task" "follow"))) }}
    {{- $job := .argocd.built.objects.teamsJob.job }}
    {{- $digest := list $job.spec .argocd.teams .argocd.values.closeDefaultProject | toJson | sha256sum | trunc 9 }}
    {{- $_ := set $job.metadata "name" (print .fullname "-" $digest) }}
  {{- end }}
{{- end }}

{{- /* Takes the events. It runs before the bootstrap Job, whose Applications may need the projects. */}}
{{- define "argocd.teamsJob.hookAnnotations" }}
helm.sh/hook: {{ . }}
helm.sh/hook-weight: "-1"
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}

{{- define "argocd.teamsJob.job" }}
{{- $root := .component.root }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ print .component.fullname "-" .task | toJson }}
spec:
  backoffLimit: {{ ternary 10 1 (eq .task "follow") }}
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" $root "script" "files/teams.sh"
        "args" (list .task (print (include "argocd.fullname" $root) "-team-"))) | nindent 6 }}
{{- end }}

{{- /* A create request has no name for RBAC to match. Some clusters ask for `delete` of whoever sets an owner. */}}
{{- define "argocd.teamsJob.rules" }}
{{- $names := keys .argocd.teams | sortAlpha }}
{{- if .argocd.values.closeDefaultProject }}{{ $names = append $names "default" }}{{ end }}
- apiGroups: [""]
  resources: [configmaps]
  verbs: [list]
- apiGroups: [argoproj.io]
  resources: [appprojects]
  verbs: [create, list]
- apiGroups: [argoproj.io]
  resources: [appprojects]
  resourceNames: {{ toJson $names }}
  verbs: [update, delete]
{{- end }}
