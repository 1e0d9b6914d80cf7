# For `promtool test rules`, with backup.maxAgeHours at 2. Time starts at 0.
rule_files: [rules.yaml]
tests:
  - name: no run has ever succeeded
    interval: 1m
    input_series:
      - series: kube_cronjob_created{namespace="argocd",cronjob="argocd-backup"}
        values: 0x300
    alert_rule_test:
      - {alertname: ArgoCDBackupTooOld, eval_time: 125m}
      - alertname: ArgoCDBackupTooOld
        eval_time: 135m
        exp_alerts: &old
          - exp_labels: {severity: warning, namespace: argocd, cronjob: argocd-backup}
            exp_annotations:
              summary: The last backup of Argo CD is too old.
              description: No run of the CronJob argocd-backup has succeeded for 2 hours.
              runbook_url: docs/troubleshooting.md#argocdbackuptooold

  - name: a success after one hour, and the next after four
    interval: 1m
    input_series:
      - series: kube_cronjob_created{namespace="argocd",cronjob="argocd-backup"}
        values: 0x300
      - series: kube_cronjob_status_last_successful_time{namespace="argocd",cronjob="argocd-backup"}
        values: _x60 3600x179 14400x60
    alert_rule_test:
      - {alertname: ArgoCDBackupTooOld, eval_time: 135m}
      - {alertname: ArgoCDBackupTooOld, eval_time: 195m, exp_alerts: *old}
      - {alertname: ArgoCDBackupTooOld, eval_time: 245m}
