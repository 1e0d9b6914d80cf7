{{/* Takes the controller: settings with which its shards would serve a cluster twice, or not at all. */}}
{{- define "argocd.checks.sharding" }}
  {{- include "argocd.checks.sharding.mode" . }}
  {{- include "argocd.checks.sharding.algorithm" . }}
  {{- include "argocd.checks.sharding.pins" . }}
  {{- include "argocd.checks.sharding.kind" . }}
  {{- if .argocd.values.controller.standby }}{{ include "argocd.checks.sharding.standby" . }}{{ end }}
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

{{- define "argocd.checks.sharding.pins" }}
  {{- $shards := int .values.replicas }}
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

{{- define "argocd.checks.sharding.standby" }}
  {{- if not .values.dynamicClusterDistribution }}
    {{- include "argocd.refuse" (dict "component" . "key" "standby"
      "problem" "needs dynamic distribution, since a StatefulSet's pod has the shard of its name"
      "remedy" "Set controller.dynamicClusterDistribution to true, or remove it") }}
  {{- end }}
  {{- if and .values.vpa.enabled (ne (toString .values.vpa.updateMode) "Off") }}
    {{- include "argocd.warn" (dict "id" "no-effect" "component" . "key" "vpa"
      "problem" "does not resize the standby, which may take over a shard with too little memory"
      "remedy" `Set controller.resources for the largest shard, and vpa.updateMode to "Off"`) }}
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
