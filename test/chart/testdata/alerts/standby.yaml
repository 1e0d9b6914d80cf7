# For `promtool test rules`, on the rules of two shards and a standby in the namespace argocd.
rule_files: [rules.yaml]
tests:
  - name: all three pods answer, then two, then one
    interval: 1m
    input_series:
      - series: up{namespace="argocd",service="argocd-application-controller-metrics",pod="a"}
        values: 1x60
      - series: up{namespace="argocd",service="argocd-application-controller-metrics",pod="b"}
        values: 1x15 0x45
      - series: up{namespace="argocd",service="argocd-application-controller-metrics",pod="c"}
        values: 1x35 0x25
    alert_rule_test:
      - {alertname: ArgoCDStandbyMissing, eval_time: 15m}
      - {alertname: ArgoCDShardMissing, eval_time: 30m}
      - alertname: ArgoCDStandbyMissing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: argocd}
            exp_annotations:
              summary: A spare controller is missing.
              description: 2 controller pods answer, for 2 shards and 1 to spare.
              runbook_url: docs/troubleshooting.md#argocdstandbymissing
      - {alertname: ArgoCDStandbyMissing, eval_time: 50m}
      - alertname: ArgoCDShardMissing
        eval_time: 50m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: argocd}
            exp_annotations: {summary: A controller shard is missing., description: 1 of 2 controller pods answer., runbook_url: "docs/troubleshooting.md#argocdshardmissing"}

  - name: only the pod that has a cluster's Applications speaks for the cluster
    interval: 1m
    input_series:
      - series: argocd_cluster_connection_status{namespace="argocd",service="argocd-application-controller-metrics",pod="former",server="down"}
        values: 1x10
      - series: argocd_cluster_connection_status{namespace="argocd",service="argocd-application-controller-metrics",pod="present",server="down"}
        values: 0x10
      - series: argocd_app_info{namespace="argocd",service="argocd-application-controller-metrics",pod="present",dest_server="down",name="a"}
        values: 1x10
      - series: argocd_cluster_connection_status{namespace="argocd",service="argocd-application-controller-metrics",pod="former",server="mended"}
        values: 0x10
      - series: argocd_cluster_connection_status{namespace="argocd",service="argocd-application-controller-metrics",pod="present",server="mended"}
        values: 1x10
      - series: argocd_app_info{namespace="argocd",service="argocd-application-controller-metrics",pod="present",dest_server="mended",name="b"}
        values: 1x10
    alert_rule_test:
      - alertname: ArgoCDClusterUnreachable
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: argocd, server: down}
            exp_annotations: {summary: A cluster is unreachable., description: The controller cannot connect to down., runbook_url: "docs/troubleshooting.md#argocdclusterunreachable"}
