{{- include "argocd.print" (dict "root" . "objects" (list "tokensJob/job" "tokensJob/cronJob")) }}

{{- define "argocd.build.tokensJob.jobs" }}
  {{- include "argocd.object" (dict "component" . "target" "job" "manifest" (include "argocd.tokensJob.job" .)) }}
  {{- if .argocd.tokens }}
    {{- include "argocd.object" (dict "component" . "target" "cronJob"
      "manifest" (include "argocd.tokensJob.cronJob" .)) }}
  {{- end }}
{{- end }}

{{- /* It fails only for a new Secret, so that no team can stop an upgrade by what it does to its own. */}}
{{- define "argocd.tokensJob.job" }}
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: post-install,post-upgrade,post-rollback
    {{- if not .argocd.live.isTemplate }}
    {{- /* After the teams' Job and the bootstrap Job, which a token that fails is not to hold up. */}}
    helm.sh/hook-weight: "1000002"
    {{- end }}
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-output-log-policy: hook-failed
    {{- /* Argo CD would read Helm's hook as PostSync, which waits for every Ingress and pod to be healthy. */}}
    argocd.argoproj.io/hook: Sync
    argocd.argoproj.io/hook-delete-policy: BeforeHookCreation,HookSucceeded
spec:
  backoffLimit: 0
  {{- /* Helm leaves a Job that it has given up on, even in an uninstall. */}}
  activeDeadlineSeconds: 1800
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.tokensJob.podSpec" (dict "component" . "failsFor" "new" "seconds" 240) | nindent 6 }}
{{- end }}

{{- define "argocd.tokensJob.cronJob" }}
{{- $schedule := "*/5 * * * *" }}
{{- range .argocd.tokens }}{{ if lt (int .seconds) 3600 }}{{ $schedule = "* * * * *" }}{{ end }}{{ end }}
apiVersion: batch/v1
kind: CronJob
spec:
  schedule: {{ toJson $schedule }}
  {{- /* Two runs at once do no harm, and a pod that cannot start must not hold up the later runs. */}}
  concurrencyPolicy: Allow
  successfulJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels: {{ toJson .selector }}
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 600
      template:
        spec:
          {{- include "argocd.tokensJob.podSpec" (dict "component" . "failsFor" "any" "seconds" 30) | nindent 10 }}
{{- end }}

{{- /* (dict component failsFor seconds): `seconds` is how long it waits for the server's signing key. */}}
{{- define "argocd.tokensJob.podSpec" }}
  {{- include "argocd.hook.podSpec" (dict "root" .component.root "script" "files/tokens.sh" "task" "tokens"
    "helpers" (list "jwt") "args" (list .component.fullname .failsFor) "seconds" .seconds) }}
{{- end }}
