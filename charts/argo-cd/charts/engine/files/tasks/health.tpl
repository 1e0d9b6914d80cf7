{{/* Waits for each of .Values.workloads, which has their kinds by name, to be rolled out and ready. */}}
{{- range $name, $kind := .Values.workloads }}
  {{- $live := lookup "apps/v1" $kind $.Release.Namespace $name }}
  {{- $wanted := dig "spec" "replicas" 1 $live | max 1 }}
  {{- $ready := dig "status" "readyReplicas" 0 $live | int64 }}
  {{- $current := dig "status" "updatedReplicas" 0 $live | int64 }}
  {{- $hasOldPods := ne (dig "status" "replicas" 0 $live | int64) $current }}
  {{- $counts := printf "%d ready and %d up to date of %d" $ready $current $wanted }}
  {{- if not $live }}
    {{- include "wait" (printf "%s/%s: FAILED, it does not exist" $kind $name) }}
  {{- else if and (ge $ready $wanted) (ge $current $wanted) (not $hasOldPods) }}
    {{- include "say" (printf "%s/%s: ok, %s" $kind $name $counts) }}
  {{- else }}
    {{- include "wait" (printf "%s/%s: FAILED, %s" $kind $name $counts) }}
    {{- range $pod := (lookup "v1" "Pod" $.Release.Namespace "").items }}
      {{- $labels := .metadata.labels | default dict }}
      {{- $isOwn := deepEqual $labels (merge dict $live.spec.selector.matchLabels $labels) }}
      {{- $standby := "argo-cd-chart/standby" }}
      {{- $isOwn = and $isOwn (eq (hasKey $labels $standby) (hasKey $live.spec.selector.matchLabels $standby)) }}
      {{- with and $isOwn (include "whyNotReady" .status) }}
        {{- include "say" (printf "  Pod/%s: %s, %s" $pod.metadata.name $pod.status.phase .) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Then waits for a heartbeat in each slot, if .Values.shards has the `replicas` and `heartbeatTime` of any. */}}
{{- with .Values.shards }}
  {{- $table := lookup "v1" "ConfigMap" $.Release.Namespace "argocd-app-controller-shard-cm" }}
  {{- $holders := dict }}
  {{- range dig "data" "shardControllerMapping" "[]" $table | fromJsonArray }}
    {{- $beat := toDate "2006-01-02T15:04:05Z07:00" (toString .HeartbeatTime) | unixEpoch }}
    {{- if le (sub (unixEpoch now) $beat) (mul 3 $.Values.shards.heartbeatTime) }}
      {{- $_ := set $holders (toString .ShardNumber) .ControllerName }}
    {{- end }}
  {{- end }}
  {{- range $shard := until (int .replicas) }}
    {{- with get $holders (toString $shard) }}
      {{- include "say" (printf "Shard %d: ok, %s serves it" $shard .) }}
    {{- else }}
      {{- include "wait" (printf "Shard %d: FAILED, no pod serves it" $shard) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes a pod's status. */}}
{{- define "whyNotReady" }}
  {{- $why := "" }}
  {{- range .conditions }}
    {{- if ne .status "True" }}{{ $why = list .reason .message | compact | join ": " }}{{ end }}
  {{- end }}
  {{- range concat (.containerStatuses | default list) (.initContainerStatuses | default list) }}
    {{- $state := or .state.waiting .state.terminated (dict "reason" "running, and not ready") }}
    {{- if and (not .ready) (ne (toString $state.reason) "PodInitializing") }}
      {{- $why = print .name " is " $state.reason }}
    {{- end }}
  {{- end }}
  {{- replace "\n" " " $why }}
{{- end }}
