{{- define "argocd.controller.sharding.checks" }}
  {{- $root := .root }}
  {{- $dynamic := .values.dynamicClusterDistribution }}

  {{- $switch := list . "--dynamic-cluster-distribution-enabled" "ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION" }}
  {{- with include "argocd.setting.sources" $switch | fromJson }}
    {{- $where := ternary "controller.extraArgs: --dynamic-cluster-distribution-enabled" "controller.env: ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION" (hasKey . "flag") }}
    {{- $on := ne (include "argocd.setting.on" $switch) "" }}
    {{- if and $on (not $dynamic) }}
      {{- include "argocd.refuse" (list $root (print $where " needs a Deployment, and the controller is a StatefulSet. Remove it, and set controller.dynamicClusterDistribution to true.")) }}
    {{- else if and $dynamic (not $on) (or .flag .env) }}
      {{- include "argocd.refuse" (list $root (print $where " turns off what controller.dynamicClusterDistribution turns on, so every pod would manage every cluster. Remove one of them.")) }}
    {{- end }}
  {{- end }}

  {{- $places := dict "key" `configs.params."controller.sharding.algorithm"` "env" "controller.env: ARGOCD_CONTROLLER_SHARDING_ALGORITHM" "flag" "controller.extraArgs: --sharding-method" }}
  {{- range $source, $algorithm := include "argocd.setting.sources" (list . "--sharding-method" "ARGOCD_CONTROLLER_SHARDING_ALGORITHM") | fromJson }}
    {{- if not (has $algorithm (list "" "legacy" "round-robin" "consistent-hashing")) }}
      {{- include "argocd.refuse" (list $root (printf "%s: %q is not a sharding algorithm. Use legacy, round-robin or consistent-hashing." (get $places $source) $algorithm)) }}
    {{- end }}
  {{- end }}

  {{- with include "argocd.setting" (list . "" "ARGOCD_CONTROLLER_REPLICAS") }}
    {{- if ne . (toString $.shards) }}
      {{- $effect := ternary "dynamic distribution ignores it" "clusters will be served twice or not at all" $dynamic }}
      {{- include "argocd.warn" (list $root (printf "controller.env: ARGOCD_CONTROLLER_REPLICAS is %s and controller.replicas is %d, so %s. Remove the variable." . $.shards $effect)) }}
    {{- end }}
  {{- end }}
  {{- if and (gt .shards 1) (include "argocd.setting" (list . "" "ARGOCD_CONTROLLER_SHARD")) }}
    {{- include "argocd.warn" (list $root "controller.env: ARGOCD_CONTROLLER_SHARD gives every pod the same shard, and the other shards' clusters go unserved. Remove it.") }}
  {{- end }}

  {{- range $name, $cluster := $root.argocd.values.configs.clusterCredentials }}
    {{- $shard := include "argocd.text" ($cluster).shard }}
    {{- if and $shard (gt $.shards 0) (or (ge (atoi $shard) $.shards) (hasPrefix "-" $shard)) }}
      {{- include "argocd.warn" (list $root (printf "configs.clusterCredentials.%s.shard: there is no shard %s, as controller.replicas is %d and shards count from 0, so the pin is ignored. Lower it, or raise controller.replicas." $name $shard $.shards)) }}
    {{- end }}
  {{- end }}

  {{- if $dynamic }}
    {{- include "argocd.controller.heartbeat.checks" . }}
  {{- else if .values.deploymentStrategy }}
    {{- include "argocd.warn" (list $root "controller.deploymentStrategy: a StatefulSet has no use for it. Remove it, or set controller.dynamicClusterDistribution to true.") }}
  {{- end }}
{{- end }}

{{- define "argocd.controller.heartbeat.checks" }}
  {{- $tag := include "argocd.image.tag" . }}
  {{- if regexMatch `^(v?2\.\d($|[.@-])|v?2\.10\.0-rc|v[01]\.\d+\.\d+($|@))` $tag }}
    {{- include "argocd.refuse" (list .root (printf "controller.dynamicClusterDistribution: Argo CD %s crashes with it. Set controller.image.tag or global.image.tag to v2.10.0 or later, or turn it off." $tag)) }}
  {{- end }}

  {{- $probe := .values.readinessProbe }}
  {{- $expiry := mul 3 .values.heartbeatTime }}
  {{- if not $probe.enabled }}
    {{- include "argocd.refuse" (list .root "controller.readinessProbe.enabled: with controller.dynamicClusterDistribution the readiness probe is the heartbeat. Set it to true.") }}
  {{- else if not (regexMatch `^/healthz($|\?)` ($probe.httpPath | default "/healthz")) }}
    {{- include "argocd.refuse" (list .root "controller.readinessProbe.httpPath: with controller.dynamicClusterDistribution the readiness probe is the heartbeat. Set it to /healthz.") }}
  {{- end }}
  {{- if ge (int64 $probe.periodSeconds) $expiry }}
    {{- include "argocd.refuse" (list .root (printf "controller.readinessProbe.periodSeconds: the probe is the heartbeat, and a shard expires after three times controller.heartbeatTime. Set it below %d, or raise controller.heartbeatTime." $expiry)) }}
  {{- end }}
  {{- if ge (int64 $probe.initialDelaySeconds) $expiry }}
    {{- include "argocd.warn" (list .root (printf "controller.readinessProbe.initialDelaySeconds: a new pod's shard expires before its first heartbeat. Set it below %d." $expiry)) }}
  {{- end }}
  {{- if .values.livenessProbe.enabled }}
    {{- include "argocd.warn" (list .root "controller.livenessProbe.enabled: with controller.dynamicClusterDistribution, /healthz fails whenever two heartbeats collide, which can restart healthy pods. Turn it off.") }}
  {{- end }}
{{- end }}
