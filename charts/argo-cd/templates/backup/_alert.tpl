{{/* Takes the backup. Until a first run has succeeded, the age counts from when the CronJob was made. */}}
{{- define "argocd.backup.alert" }}
{{- $scope := printf "{namespace=%q, cronjob=%q}" .argocd.namespace .fullname }}
{{- $hours := include "argocd.text" .argocd.values.backup.maxAgeHours }}
- alert: ArgoCDBackupTooOld
  expr: |-
    time() - max by (namespace, cronjob) (
      kube_cronjob_status_last_successful_time{{ $scope }}
      or kube_cronjob_created{{ $scope }}
    ) > {{ $hours }} * 3600
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: The last backup of Argo CD is too old.
    description: No run of the CronJob {{ .fullname }} has succeeded for {{ $hours }} hours.
    runbook_url: {{ print .argocd.values.controller.metrics.rules.runbookURL "#argocdbackuptooold" | toJson }}
{{- end }}
