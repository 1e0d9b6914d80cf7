# For `promtool test rules`, on the rules of ci/monitoring-defaults-values.yaml: three shards in the namespace argocd.
rule_files: [rules.yaml]
tests:
  - name: a cluster that no shard exports any more, unlike one that moves or is another release's
    interval: 1m
    input_series:
      - series: argocd_cluster_info{namespace="argocd",service="argocd-application-controller-metrics",pod="a",server="lost"}
        values: 1x10 stale
      - series: argocd_cluster_info{namespace="argocd",service="argocd-application-controller-metrics",pod="a",server="moved"}
        values: 1x10 stale
      - series: argocd_cluster_info{namespace="argocd",service="argocd-application-controller-metrics",pod="b",server="moved"}
        values: _x14 1x130
      - series: argocd_cluster_info{namespace="other",service="argocd-application-controller-metrics",pod="a",server="lost"}
        values: 1x140
      - series: argocd_cluster_info{namespace="other",service="argocd-application-controller-metrics",pod="a",server="theirs"}
        values: 1x10 stale
    alert_rule_test:
      - {alertname: ArgoCDClusterUnserved, eval_time: 19m}
      - alertname: ArgoCDClusterUnserved
        eval_time: 22m
        exp_alerts: &lost
          - exp_labels: {severity: critical, namespace: argocd, server: lost}
            exp_annotations:
              summary: No shard serves a cluster.
              description: No controller exports metrics for lost any more. Unless it was removed, its Applications are not reconciled.
              runbook_url: docs/troubleshooting.md#argocdclusterunserved
      - {alertname: ArgoCDClusterUnserved, eval_time: 125m, exp_alerts: *lost}
      - {alertname: ArgoCDClusterUnserved, eval_time: 135m}

  - name: a short restart, then one shard down, then no target at all
    interval: 1m
    input_series:
      - series: up{namespace="argocd",service="argocd-application-controller-metrics",pod="a"}
        values: 1x4 0x4 1x39 stale
      - series: up{namespace="argocd",service="argocd-application-controller-metrics",pod="b"}
        values: 1x49 stale
      - series: up{namespace="argocd",service="argocd-application-controller-metrics",pod="c"}
        values: 1x24 0x24 stale
      - series: up{namespace="other",service="argocd-application-controller-metrics",pod="a"}
        values: 1x70
    alert_rule_test:
      - {alertname: ArgoCDShardMissing, eval_time: 9m}
      - {alertname: ArgoCDShardMissing, eval_time: 24m}
      - alertname: ArgoCDShardMissing
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: argocd}
            exp_annotations: {summary: A controller shard is missing., description: 2 of 3 controller pods answer., runbook_url: "docs/troubleshooting.md#argocdshardmissing"}
      - alertname: ArgoCDShardMissing
        eval_time: 52m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: argocd}
            exp_annotations: {summary: A controller shard is missing., description: 0 of 3 controller pods answer., runbook_url: "docs/troubleshooting.md#argocdshardmissing"}

  - name: a sync that stays failed, unlike one that is mended
    interval: 1m
    input_series:
      - series: argocd_app_info{namespace="argocd",service="argocd-application-controller-metrics",exported_namespace="team",name="broken",project="p",phase="Failed"}
        values: 1x5 stale
      - series: argocd_app_info{namespace="argocd",service="argocd-application-controller-metrics",exported_namespace="team",name="broken",project="p",phase="Error"}
        values: _x6 1x20
      - series: argocd_app_info{namespace="argocd",service="argocd-application-controller-metrics",exported_namespace="team",name="mended",project="p",phase="Failed"}
        values: 1x5 stale
      - series: argocd_app_info{namespace="argocd",service="argocd-application-controller-metrics",exported_namespace="team",name="mended",project="p",phase="Succeeded"}
        values: _x6 1x20
    alert_rule_test:
      - {alertname: ArgoCDSyncFailing, eval_time: 9m}
      - alertname: ArgoCDSyncFailing
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: argocd, exported_namespace: team, name: broken, project: p}
            exp_annotations: {summary: An Application fails to sync., description: The last sync of broken failed., runbook_url: "docs/troubleshooting.md#argocdsyncfailing"}

  - name: a cluster that stays unreachable, unlike one that blinks
    interval: 1m
    input_series:
      - series: argocd_cluster_connection_status{namespace="argocd",service="argocd-application-controller-metrics",server="down"}
        values: 1x4 0x20
      - series: argocd_cluster_connection_status{namespace="argocd",service="argocd-application-controller-metrics",server="blinks"}
        values: 1x9 0x3 1x10
    alert_rule_test:
      - {alertname: ArgoCDClusterUnreachable, eval_time: 9m}
      - alertname: ArgoCDClusterUnreachable
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: argocd, server: down}
            exp_annotations: {summary: A cluster is unreachable., description: The controller cannot connect to down., runbook_url: "docs/troubleshooting.md#argocdclusterunreachable"}
