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
      {{- with and $isOwn (include "whyNotReady" .status) }}
        {{- include "say" (printf "  Pod/%s: %s, %s" $pod.metadata.name $pod.status.phase .) }}
      {{- end }}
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
