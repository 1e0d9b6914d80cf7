{{/* Takes the item of the controller: pods that would serve a cluster twice, or not at all. */}}
{{- define "argocd.checks.shards" }}
  {{- $component := .component }}
  {{- $container := first .pod.spec.containers }}
  {{- $variables := dict }}
  {{- range $container.env }}{{ if kindIs "map" . }}{{ $_ := set $variables (toString .name) .value }}{{ end }}{{ end }}
  {{- $isDynamic := eq .object.kind "Deployment" }}
  {{- $pods := include "argocd.text" .object.spec.replicas }}

  {{- /* The count is in the pods' variables, the strategy, the alerts and the sizes too. */}}
  {{- $shards := include "argocd.text" $component.values.replicas }}
  {{- $count := include "argocd.text" $variables.ARGOCD_CONTROLLER_REPLICAS }}
  {{- if and $pods (ne $pods $shards) }}
    {{- include "argocd.refuse" (dict "component" $component "key" "replicas"
      "problem" (printf "is %s, so the %s pods of the patched workload would count %s shards" $shards $pods $shards)
      "remedy" "Set the number there, and not in a patch") }}
  {{- else if and $count (ne $count $shards) (not (include "argocd.hasPlaceholder" $shards)) }}
    {{- $effect := ternary "dynamic distribution ignores it" "clusters will be served twice or not at all" $isDynamic }}
    {{- include "argocd.warn" (dict "id" "shard-count" "component" $component "key" "env"
      "finding" (printf "ARGOCD_CONTROLLER_REPLICAS is %s and controller.replicas is %s, so %s" $count $shards $effect)
      "remedy" "Remove the variable") }}
  {{- end }}
  {{- if and (gt (add (int $shards) $component.values.standby) 1) $variables.ARGOCD_CONTROLLER_SHARD }}
    {{- include "argocd.warn" (dict "id" "same-shard" "component" $component "key" "env"
      "finding" "ARGOCD_CONTROLLER_SHARD gives every pod the same shard, so clusters are served twice or not at all"
      "remedy" "Remove it") }}
  {{- end }}

  {{- $isRenamed := ne .object.metadata.name .unpatchedName }}
  {{- if and $isDynamic $isRenamed (eq (toString $variables.ARGOCD_APPLICATION_CONTROLLER_NAME) .unpatchedName) }}
    {{- include "argocd.refuse" (dict "component" $component "key" "patches"
      "finding" "a patch renames the Deployment, which its pods look up by name, so they exit"
      "remedy" "Patch ARGOCD_APPLICATION_CONTROLLER_NAME too, or use controller.name or fullnameOverride") }}
  {{- end }}
  {{- if $isDynamic }}
    {{- /* Zero behind a placeholder. */}}
    {{- include "argocd.checks.heartbeat" (dict "component" $component "container" $container
      "expiry" (mul 3 $variables.ARGOCD_CONTROLLER_HEARTBEAT_TIME)) }}
  {{- end }}
{{- end }}

{{/* (dict component container expiry): in dynamic mode, a readiness probe keeps the shard for `expiry` seconds. */}}
{{- define "argocd.checks.heartbeat" }}
  {{- $probe := .container.readinessProbe | default dict }}
  {{- if not $probe }}
    {{- include "argocd.refuse" (dict "component" .component "key" "readinessProbe.enabled"
      "finding" "with controller.dynamicClusterDistribution the readiness probe is the heartbeat"
      "remedy" "Set it to true") }}
  {{- else if not (regexMatch `^/healthz($|\?)` (toString ($probe.httpGet).path)) }}
    {{- include "argocd.refuse" (dict "component" .component "key" "readinessProbe.httpPath"
      "finding" "with controller.dynamicClusterDistribution the readiness probe is the heartbeat"
      "remedy" "Set it to /healthz") }}
  {{- end }}
  {{- if and .expiry (ge (int64 $probe.periodSeconds) .expiry) }}
    {{- include "argocd.refuse" (dict "component" .component "key" "readinessProbe.periodSeconds"
      "finding" "the probe is the heartbeat, and a shard expires after three times controller.heartbeatTime"
      "remedy" (printf "Set it below %d, or raise controller.heartbeatTime" .expiry)) }}
  {{- end }}
  {{- if and .expiry (ge (int64 $probe.initialDelaySeconds) .expiry) }}
    {{- include "argocd.warn" (dict "id" "late-heartbeat" "component" .component
      "key" "readinessProbe.initialDelaySeconds"
      "finding" "a new pod's shard expires before its first heartbeat"
      "remedy" (printf "Set it below %d" .expiry)) }}
  {{- end }}
  {{- if .container.livenessProbe }}
    {{- include "argocd.warn" (dict "id" "heartbeat-liveness" "component" .component "key" "livenessProbe.enabled"
      "finding" `with controller.dynamicClusterDistribution, /healthz fails whenever two heartbeats collide, which can
        restart healthy pods`
      "remedy" "Turn it off") }}
  {{- end }}
  {{- if not (has "release-slot.sh" ((((.container.lifecycle).preStop).exec).command | default list)) }}
    {{- include "argocd.warn" (dict "id" "no-release" "component" .component "key" "lifecycle.preStop"
      "problem" `replaces the hook that releases a stopping pod's shard, so each hand-over takes three times
        controller.heartbeatTime`
      "remedy" "Write it in that key as exec or sleep, which the chart runs before its own") }}
  {{- end }}
{{- end }}
