# As alerts.yaml, for a release with STANDBYS spare controllers. With fewer pods still, ArgoCDShardMissing fires.
- alert: ArgoCDStandbyMissing
  expr: sum by (namespace) (up{SCOPE}) >= SHARDS < SHARDS + STANDBYS
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: A spare controller is missing.
    description: "{{ .Value }} controller pods answer, for SHARDS shards and STANDBYS to spare."
    runbook_url: "RUNBOOK#argocdstandbymissing"
