{{- include "argocd.print" (dict "root" . "objects" (list
  "teamsJob/serviceAccount" "teamsJob/role" "teamsJob/roleBinding" "teamsJob/job")) }}

{{- define "argocd.build.teamsJob" }}
  {{- if not .argocd.live.isTemplate }}
    {{- include "argocd.build.serviceAccount" . }}
    {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.teamsJob.rules" .)) }}
    {{- include "argocd.object" (dict "component" . "target" "job" "manifest" (include "argocd.teamsJob.job" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.teamsJob.job" }}
{{- $names := keys .argocd.teams | sortAlpha }}
{{- if .argocd.values.closeDefaultProject }}{{ $names = append $names "default" }}{{ end }}
{{- $input := dict "names" $names "prefix" (print (include "argocd.fullname" .root) "-team-")
  "repoServer" .argocd.components.repoServer.fullname }}
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: post-install,post-upgrade,post-rollback
    {{- /* After the user's hooks, so that an upgrade which fails on one of them changes no project. */}}
    helm.sh/hook-weight: "1000000"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-output-log-policy: hook-failed
spec:
  backoffLimit: 1
  {{- /* Helm leaves a Job that it has given up on, even in an uninstall. */}}
  activeDeadlineSeconds: 1800
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root "task" "projects" "input" $input) | nindent 6 }}
{{- end }}

{{- /* It names no project, since a rollback must delete those of teams that its revision has never heard of. */}}
{{- define "argocd.teamsJob.rules" }}
- apiGroups: [""]
  resources: [configmaps]
  verbs: [list]
- apiGroups: [apps]
  resources: [deployments]
  resourceNames: [{{ toJson .argocd.components.repoServer.fullname }}]
  verbs: [get]
- apiGroups: [argoproj.io]
  resources: [appprojects]
  verbs: [create, list, update, delete]
{{- end }}
