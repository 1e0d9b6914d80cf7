{{- include "argocd.print" (dict "root" . "objects" (list "backup/cronJob" "backup/persistentVolumeClaim"
  "backup/firstUse")) }}

{{- define "argocd.build.backup.cronJob" }}
  {{- include "argocd.object" (dict "component" . "target" "cronJob" "manifest" (include "argocd.backup.cronJob" .)) }}
  {{- if not .argocd.values.backup.existingClaim }}
    {{- include "argocd.object" (dict "component" . "target" "persistentVolumeClaim"
      "manifest" (include "argocd.backup.claim" .)) }}
    {{- include "argocd.releaseObject" (dict "root" .root "key" "backup" "id" "backup/firstUse"
      "manifest" (include "argocd.backup.firstUse" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.backup.cronJob" }}
{{- $values := .argocd.values.backup }}
{{- $args := list "/output" $values.keep (print "--namespace=" .argocd.namespace) }}
{{- with include "argocd.applicationNamespaces" .argocd.components.controller }}
  {{- $args = append $args (print "--application-namespaces=" (nospace .)) }}
{{- end }}
{{- with include "argocd.applicationSetNamespaces" .root }}
  {{- $args = append $args (print "--applicationset-namespaces=" (nospace .)) }}
{{- end }}
apiVersion: batch/v1
kind: CronJob
spec:
  schedule: {{ toJson $values.schedule }}
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata:
      labels: {{ toJson .selector }}
    spec:
      backoffLimit: 2
      {{- /* A pod that cannot start would otherwise hold up every later run. */}}
      activeDeadlineSeconds: 3600
      template:
        spec:
          {{- include "argocd.hook.podSpec" (dict "root" .root "script" "files/backup.sh" "args" $args
            "task" "backup" "input" (dict "notifications" .argocd.values.notifications.secret.name)
            "claim" ($values.existingClaim | default .fullname)) | nindent 10 }}
{{- end }}

{{- define "argocd.backup.claim" }}
{{- $values := .argocd.values.backup }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations: {{ include "argocd.keepAnnotations" . }}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: {{ toJson $values.size }}
  {{- include "argocd.optionalFields" (pick $values "storageClassName") | nindent 2 }}
{{- end }}

{{- /*
Many StorageClasses bind a claim only for its first pod, and `helm --wait` waits for that. This Job is the CronJob's
finished pod with nothing to do. A Job cannot change, so its name follows its pod.
*/}}
{{- define "argocd.backup.firstUse" }}
{{- $pod := get .argocd.built.pods .key | deepCopy }}
{{- $_ := set (first $pod.spec.containers) "args" (list "true") }}
{{- $suffix := print "-" (toJson $pod | sha256sum | trunc 8) }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ print .fullname $suffix | toJson }}
  labels: {{ toJson .labels }}
spec:
  template: {{ toJson $pod }}
{{- end }}
