{{- include "argocd.init" . }}
{{- $backup := .argocd.components.secretBackup }}
{{- if $backup.enabled }}
  {{- $hook := include "argocd.secretBackup.hookAnnotations" . | fromYaml }}
  {{- include "argocd.object" (dict "component" $backup "target" "serviceAccount" "annotations" $hook
    "manifest" (include "argocd.serviceAccount" $backup)) }}
  {{- include "argocd.roleAndBinding" (dict "component" $backup "annotations" $hook
    "rules" (include "argocd.secretBackup.rules" $backup)) }}
  {{- include "argocd.object" (dict "component" $backup "target" "job" "annotations" $hook
    "manifest" (include "argocd.secretBackup.job" $backup)) }}
{{- end }}

{{- define "argocd.secretBackup.hookAnnotations" }}
helm.sh/hook: pre-upgrade,pre-rollback
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
helm.sh/hook-output-log-policy: hook-failed
{{- /* Argo CD would run it before every sync. */}}
argocd.argoproj.io/hook: Skip
{{- end }}

{{- /* The Secret that the script writes, and the Helm release that it makes and removes again. */}}
{{- define "argocd.secretBackup.name" }}argocd-secret-before-upgrade{{ end }}
{{- define "argocd.secretBackup.scratchRelease" }}secret-backup-job{{ end }}

{{- define "argocd.secretBackup.job" }}
{{- $args := list (include "argocd.secretBackup.name" .) (include "argocd.secretBackup.scratchRelease" .) }}
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 1
  {{- /* `kubectl apply` knows no hooks, and cannot change a Job that is still there. */}}
  ttlSecondsAfterFinished: 60
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root
        "script" "files/secret-backup/save.sh" "args" $args) | nindent 6 }}
{{- end }}

{{- /* It cannot change argocd-secret, or any other Secret but its own two. */}}
{{- define "argocd.secretBackup.rules" }}
- apiGroups: [""]
  resources: [secrets]
  verbs: [create, get, list]
- apiGroups: [""]
  resources: [secrets]
  resourceNames:
    - {{ include "argocd.secretBackup.name" . }}
    - {{ include "argocd.secretBackup.scratchRelease" . | include "argocd.hook.releaseRecord" }}
  verbs: [update, patch, delete]
{{- end }}
