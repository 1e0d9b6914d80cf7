{{/* Takes the controller: settings with which its shards would serve a cluster twice, or not at all. */}}
{{- define "argocd.checks.sharding" }}
  {{- include "argocd.checks.sharding.mode" . }}
  {{- include "argocd.checks.sharding.algorithm" . }}
  {{- include "argocd.checks.sharding.count" . }}
  {{- include "argocd.checks.sharding.kind" . }}
  {{- if .values.dynamicClusterDistribution }}
    {{- include "argocd.checks.sharding.heartbeat" . }}
    {{- include "argocd.checks.sharding.release" . }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.sharding.mode" }}
  {{- $dynamic := .values.dynamicClusterDistribution }}
  {{- $setting := dict "component" .
    "flag" "--dynamic-cluster-distribution-enabled" "variable" "ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION" }}
  {{- $given := include "argocd.setting.sources" $setting | fromJson }}
  {{- $key := ternary (print "extraArgs: " $setting.flag) (print "env: " $setting.variable) (hasKey $given "flag") }}
  {{- $isOn := eq (include "argocd.setting.switch" $setting) "true" }}
  {{- if and $isOn (not $dynamic) }}
    {{- include "argocd.refuse" (dict "component" . "key" $key
      "problem" "needs a Deployment, and the controller is a StatefulSet"
      "remedy" "Remove it, and set controller.dynamicClusterDistribution to true") }}
  {{- end }}
  {{- if and $dynamic (not $isOn) (or $given.flag $given.env) }}
    {{- include "argocd.refuse" (dict "component" . "key" $key
      "problem" "turns off what controller.dynamicClusterDistribution turns on, so every pod would manage every cluster"
      "remedy" "Remove one of them") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.sharding.algorithm" }}
  {{- $setting := dict "component" . "flag" "--sharding-method" "variable" "ARGOCD_CONTROLLER_SHARDING_ALGORITHM" }}
  {{- $places := dict
    "key" `configs.params."controller.sharding.algorithm"`
    "env" (print "controller.env: " $setting.variable)
    "flag" (print "controller.extraArgs: " $setting.flag) }}
  {{- $inEffect := include "argocd.setting" $setting }}
  {{- $isSharded := include "argocd.mayBeSeveral" .values.replicas }}
  {{- range $source, $algorithm := include "argocd.setting.sources" $setting | fromJson }}
    {{- $isKnown := eq $algorithm "" "legacy" "round-robin" "consistent-hashing" }}
    {{- if not (or $isKnown (include "argocd.hasPlaceholder" $algorithm)) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" (get $places $source)
        "finding" (printf "%q is not a sharding algorithm" $algorithm)
        "remedy" "Use legacy, round-robin or consistent-hashing") }}
    {{- else if and (eq $algorithm "consistent-hashing") (eq $algorithm $inEffect) $isSharded }}
      {{- include "argocd.warn" (dict "id" "consistent-hashing" "root" $.root "key" (get $places $source)
        "finding" `consistent-hashing weighs clusters by their Applications, but a shard counts only the new ones that
          it owns, so the shards come to disagree and leave clusters unserved while every pod is Ready`
        "remedy" "Use round-robin") }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.sharding.count" }}
  {{- $shards := int .values.replicas }}
  {{- $isKnown := not (include "argocd.hasPlaceholder" .values.replicas) }}
  {{- $count := include "argocd.setting" (dict "component" . "variable" "ARGOCD_CONTROLLER_REPLICAS") }}
  {{- if and $isKnown $count (ne $count (toString $shards)) }}
    {{- $effect := "clusters will be served twice or not at all" }}
    {{- if .values.dynamicClusterDistribution }}{{ $effect = "dynamic distribution ignores it" }}{{ end }}
    {{- include "argocd.warn" (dict "id" "shard-count" "component" . "key" "env"
      "finding" (printf "ARGOCD_CONTROLLER_REPLICAS is %s and controller.replicas is %d, so %s" $count $shards $effect)
      "remedy" "Remove the variable") }}
  {{- end }}
  {{- if and (gt $shards 1) (include "argocd.setting" (dict "component" . "variable" "ARGOCD_CONTROLLER_SHARD")) }}
    {{- include "argocd.warn" (dict "id" "same-shard" "component" . "key" "env"
      "finding" "ARGOCD_CONTROLLER_SHARD gives every pod the same shard, and the other shards' clusters go unserved"
      "remedy" "Remove it") }}
  {{- end }}

  {{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
    {{- $pin := and $cluster.shard (include "argocd.text" $cluster.shard) }}
    {{- if and $pin (gt $shards 0) (or (ge (atoi $pin) $shards) (hasPrefix "-" $pin)) }}
      {{- include "argocd.warn" (dict "id" "no-such-shard" "root" $.root
        "key" (printf "configs.clusterCredentials.%s.shard" $name)
        "finding" (printf `there is no shard %s, as controller.replicas is %d and shards count from 0, so the
          pin is ignored` $pin $shards)
        "remedy" "Lower it, or raise controller.replicas") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Settings of the kind of workload that the controller is not. */}}
{{- define "argocd.checks.sharding.kind" }}
  {{- $dynamic := .values.dynamicClusterDistribution }}
  {{- if and (not $dynamic) .values.deploymentStrategy }}
    {{- include "argocd.warn" (dict "id" "other-kind" "component" . "key" "deploymentStrategy"
      "finding" "a StatefulSet has no use for it"
      "remedy" "Remove it, or set controller.dynamicClusterDistribution to true") }}
  {{- end }}
  {{- if and $dynamic .values.podManagementPolicy }}
    {{- include "argocd.warn" (dict "id" "other-kind" "component" . "key" "podManagementPolicy"
      "finding" "only a StatefulSet has one, and controller.dynamicClusterDistribution makes a Deployment"
      "remedy" "Remove it") }}
  {{- end }}
  {{- $own := .argocd.values.controller }}
  {{- range $name := list "heartbeatTime" "nodeFailureTolerationSeconds" }}
    {{- if and (not $dynamic) (hasKey $.argocd.changed (print "controller." $name)) }}
      {{- include "argocd.warn.switchedOff" (dict "component" $
        "key" $name "switch" "controller.dynamicClusterDistribution") }}
    {{- end }}
  {{- end }}
  {{- if and $dynamic (or $own.service.labels $own.service.annotations) }}
    {{- include "argocd.warn" (dict "id" "other-kind" "component" . "key" "service"
      "problem" "has no effect, as only the StatefulSet has a headless Service"
      "remedy" "Remove it") }}
  {{- end }}
  {{- range $suffix := list "Labels" "Annotations" }}
    {{- $used := print (lower $.kind) $suffix }}
    {{- $unused := print (ternary "statefulset" "deployment" $dynamic) $suffix }}
    {{- if and (get $own $unused) (not (get $own $used)) }}
      {{- include "argocd.warn" (dict "id" "other-kind" "component" $ "key" $unused
        "problem" (printf "has no effect, as the controller is a %s" $.kind)
        "remedy" (printf "Set controller.%s" $used)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.sharding.heartbeat" }}
  {{- $tag := include "argocd.imageTag" . }}
  {{- if regexMatch `^(v?2\.\d($|[.@-])|v?2\.10\.0-rc|v[01]\.\d+\.\d+($|@))` $tag }}
    {{- include "argocd.refuse" (dict "component" . "key" "dynamicClusterDistribution"
      "finding" (printf "Argo CD %s crashes with it" $tag)
      "remedy" "Set controller.image.tag or global.image.tag to v2.10.0 or later, or turn it off") }}
  {{- end }}

  {{- $probe := .values.readinessProbe }}
  {{- /* Zero behind a placeholder. */}}
  {{- $expiry := mul 3 .values.heartbeatTime }}
  {{- if not $probe.enabled }}
    {{- include "argocd.refuse" (dict "component" . "key" "readinessProbe.enabled"
      "finding" "with controller.dynamicClusterDistribution the readiness probe is the heartbeat"
      "remedy" "Set it to true") }}
  {{- else if not (regexMatch `^/healthz($|\?)` ($probe.httpPath | default "/healthz")) }}
    {{- include "argocd.refuse" (dict "component" . "key" "readinessProbe.httpPath"
      "finding" "with controller.dynamicClusterDistribution the readiness probe is the heartbeat"
      "remedy" "Set it to /healthz") }}
  {{- end }}
  {{- if and $expiry (ge (int64 $probe.periodSeconds) $expiry) }}
    {{- include "argocd.refuse" (dict "component" . "key" "readinessProbe.periodSeconds"
      "finding" "the probe is the heartbeat, and a shard expires after three times controller.heartbeatTime"
      "remedy" (printf "Set it below %d, or raise controller.heartbeatTime" $expiry)) }}
  {{- end }}
  {{- if and $expiry (ge (int64 $probe.initialDelaySeconds) $expiry) }}
    {{- include "argocd.warn" (dict "id" "late-heartbeat" "component" . "key" "readinessProbe.initialDelaySeconds"
      "finding" "a new pod's shard expires before its first heartbeat"
      "remedy" (printf "Set it below %d" $expiry)) }}
  {{- end }}
  {{- if .values.livenessProbe.enabled }}
    {{- include "argocd.warn" (dict "id" "heartbeat-liveness" "component" . "key" "livenessProbe.enabled"
      "finding" `with controller.dynamicClusterDistribution, /healthz fails whenever two heartbeats collide, which can
        restart healthy pods`
      "remedy" "Turn it off") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.sharding.release" }}
  {{- if not .values.lifecycle.preStop.exec }}
    {{- include "argocd.warn" (dict "id" "no-release" "component" . "key" "lifecycle.preStop"
      "problem" `replaces the hook that releases a stopping pod's shard, so each hand-over takes three times
        controller.heartbeatTime`
      "remedy" "Write it as exec or sleep, which the chart runs before its own") }}
  {{- end }}
{{- end }}
