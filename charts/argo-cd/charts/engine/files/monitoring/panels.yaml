# The dashboard's panels, each with a line per shard. The words in capitals are as in alerts.yaml.
- title: Clusters
  expr: count by (pod) (argocd_cluster_info{SCOPE} and on (pod, server) SERVED_CLUSTERS)
- title: Applications
  expr: count by (pod) (argocd_app_info{APP_SCOPE})
- title: Cached objects
  expr: sum by (pod) (argocd_cluster_api_resource_objects{SCOPE})
- title: Reconciliations
  unit: ops
  expr: sum by (pod) (rate(argocd_app_reconcile_count{APP_SCOPE}[$__rate_interval]))
- title: Reconciliation time, 95th percentile
  unit: s
  expr: histogram_quantile(0.95, sum by (pod, le) (rate(argocd_app_reconcile_bucket{APP_SCOPE}[$__rate_interval])))
- title: Queued work
  expr: sum by (pod) (workqueue_depth{SCOPE})
- title: Kubernetes requests
  unit: reqps
  expr: sum by (pod) (rate(argocd_app_k8s_request_total{APP_SCOPE}[$__rate_interval]))
- title: CPU cores
  expr: sum by (pod) (rate(process_cpu_seconds_total{SCOPE}[$__rate_interval]))
- title: Memory
  unit: bytes
  expr: sum by (pod) (process_resident_memory_bytes{SCOPE})
