# SCOPE and APP_SCOPE become the label matchers of one release's controller, SHARDS its number of shards, and
# RUNBOOK the address of the troubleshooting page. A pod goes on exporting a cluster that has moved to another pod, but
# not that cluster's Applications. So SERVED_CLUSTERS becomes a series for each `pod` and `server` with Applications.
- alert: ArgoCDClusterUnserved
  expr: >-
    group by (namespace, server) (last_over_time(argocd_cluster_info{SCOPE}[2h]))
    unless group by (namespace, server) (argocd_cluster_info{SCOPE})
  for: 10m
  labels: {severity: critical}
  annotations:
    summary: No shard serves a cluster.
    description: No controller exports metrics for {{ .Labels.server }} any more. Unless it was removed, its Applications are not reconciled.
    runbook_url: "RUNBOOK#argocdclusterunserved"
- alert: ArgoCDShardMissing
  expr: (sum by (namespace) (up{SCOPE}) or sum by (namespace) (absent(up{SCOPE}) - 1)) < SHARDS
  for: 10m
  labels: {severity: critical}
  annotations:
    summary: A controller shard is missing.
    description: "{{ .Value }} of SHARDS controller pods answer."
    runbook_url: "RUNBOOK#argocdshardmissing"
- alert: ArgoCDSyncFailing
  expr: group by (namespace, exported_namespace, name, project) (argocd_app_info{APP_SCOPE, phase=~"Error|Failed"})
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: An Application fails to sync.
    description: The last sync of {{ .Labels.name }} failed.
    runbook_url: "RUNBOOK#argocdsyncfailing"
- alert: ArgoCDClusterUnreachable
  expr: >-
    max by (namespace, server) (argocd_cluster_connection_status{SCOPE} and on (pod, server) SERVED_CLUSTERS
    or on (server) argocd_cluster_connection_status{SCOPE}) == 0
  for: 5m
  labels: {severity: critical}
  annotations:
    summary: A cluster is unreachable.
    description: The controller cannot connect to {{ .Labels.server }}.
    runbook_url: "RUNBOOK#argocdclusterunreachable"
