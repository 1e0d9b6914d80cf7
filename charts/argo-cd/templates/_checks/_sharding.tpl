{{/* Settings with which the controller's shards would serve a cluster twice, or not at all. */}}
{{- define "argocd.checks.sharding" }}
  {{- $dynamic := .values.dynamicClusterDistribution }}
  {{- $switch := list . "--dynamic-cluster-distribution-enabled" "ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION" }}
  {{- $given := include "argocd.setting.sources" $switch | fromJson }}
  {{- $where := ternary (print ".extraArgs: " (index $switch 1)) (print ".env: " (last $switch)) (hasKey $given "flag") }}
  {{- $on := eq (include "argocd.setting.switch" $switch) "true" }}
  {{- include "argocd.refuse.when" (list .
    (and $on (not $dynamic))
      (print $where " needs a Deployment, and the controller is a StatefulSet. Remove it, and set controller.dynamicClusterDistribution to true.")
    (and $dynamic (not $on) (or $given.flag $given.env))
      (print $where " turns off what controller.dynamicClusterDistribution turns on, so every pod would manage every cluster. Remove one of them.")) }}

  {{- $places := dict "key" `configs.params."controller.sharding.algorithm"` "env" "controller.env: ARGOCD_CONTROLLER_SHARDING_ALGORITHM" "flag" "controller.extraArgs: --sharding-method" }}
  {{- range $source, $algorithm := include "argocd.setting.sources" (list . "--sharding-method" "ARGOCD_CONTROLLER_SHARDING_ALGORITHM") | fromJson }}
    {{- include "argocd.refuse.when" (list $.root (not (eq $algorithm "" "legacy" "round-robin" "consistent-hashing"))
      (printf "%s: %q is not a sharding algorithm. Use legacy, round-robin or consistent-hashing." (get $places $source) $algorithm)) }}
  {{- end }}

  {{- $count := include "argocd.setting" (list . "" "ARGOCD_CONTROLLER_REPLICAS") }}
  {{- $effect := ternary "dynamic distribution ignores it" "clusters will be served twice or not at all" $dynamic }}
  {{- include "argocd.warn.when" (list .
    (and $count (ne $count (toString .shards)))
      (printf ".env: ARGOCD_CONTROLLER_REPLICAS is %s and controller.replicas is %d, so %s. Remove the variable." $count .shards $effect)
    (and (gt .shards 1) (include "argocd.setting" (list . "" "ARGOCD_CONTROLLER_SHARD")))
      ".env: ARGOCD_CONTROLLER_SHARD gives every pod the same shard, and the other shards' clusters go unserved. Remove it."
    (and (not $dynamic) .values.deploymentStrategy)
      ".deploymentStrategy: a StatefulSet has no use for it. Remove it, or set controller.dynamicClusterDistribution to true.") }}
  {{- $own := .argocd.values.controller }}
  {{- range $suffix := list "Labels" "Annotations" }}
    {{- $used := print (lower $.kind) . }}
    {{- $unused := print (ternary "statefulset" "deployment" $dynamic) . }}
    {{- include "argocd.warn.when" (list $ (and (get $own $unused) (not (get $own $used))) (printf ".%s has no effect, as the controller is a %s. Set controller.%s." $unused $.kind $used)) }}
  {{- end }}

  {{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
    {{- $shard := and .shard (include "argocd.text" .shard) }}
    {{- if and $shard (gt $.shards 0) (or (ge (atoi $shard) $.shards) (hasPrefix "-" $shard)) }}
      {{- include "argocd.warn" (list $.root (printf "configs.clusterCredentials.%s.shard: there is no shard %s, as controller.replicas is %d and shards count from 0, so the pin is ignored. Lower it, or raise controller.replicas." $name $shard $.shards)) }}
    {{- end }}
  {{- end }}
  {{- if $dynamic }}{{ include "argocd.checks.heartbeat" . }}{{ end }}
{{- end }}

{{- define "argocd.checks.heartbeat" }}
  {{- $tag := include "argocd.image.tag" . }}
  {{- $probe := .values.readinessProbe }}
  {{- $expiry := mul 3 .values.heartbeatTime }}
  {{- include "argocd.refuse.when" (list .
    (regexMatch `^(v?2\.\d($|[.@-])|v?2\.10\.0-rc|v[01]\.\d+\.\d+($|@))` $tag)
      (printf ".dynamicClusterDistribution: Argo CD %s crashes with it. Set controller.image.tag or global.image.tag to v2.10.0 or later, or turn it off." $tag)
    (not $probe.enabled)
      ".readinessProbe.enabled: with controller.dynamicClusterDistribution the readiness probe is the heartbeat. Set it to true."
    (and $probe.enabled (not (regexMatch `^/healthz($|\?)` ($probe.httpPath | default "/healthz"))))
      ".readinessProbe.httpPath: with controller.dynamicClusterDistribution the readiness probe is the heartbeat. Set it to /healthz."
    (ge (int64 $probe.periodSeconds) $expiry)
      (printf ".readinessProbe.periodSeconds: the probe is the heartbeat, and a shard expires after three times controller.heartbeatTime. Set it below %d, or raise controller.heartbeatTime." $expiry)) }}
  {{- include "argocd.warn.when" (list .
    (ge (int64 $probe.initialDelaySeconds) $expiry)
      (printf ".readinessProbe.initialDelaySeconds: a new pod's shard expires before its first heartbeat. Set it below %d." $expiry)
    .values.livenessProbe.enabled
      ".livenessProbe.enabled: with controller.dynamicClusterDistribution, /healthz fails whenever two heartbeats collide, which can restart healthy pods. Turn it off.") }}
{{- end }}
