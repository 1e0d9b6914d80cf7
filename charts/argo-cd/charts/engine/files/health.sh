#!/bin/bash
# Waits a while for each Deployment/NAME and StatefulSet/NAME to be rolled out and ready, and for each
# Service/NAME:PORT to answer a call of the API. The image has no kubectl, so Helm reads the workloads.
set -euo pipefail

mkdir -p /tmp/chart/templates
echo '{apiVersion: v2, name: health, version: 1.0.0}' >/tmp/chart/Chart.yaml
cat >/tmp/chart/templates/report.yaml <<'EOF'
{{- range .Values.targets }}{{ if ne (dir .) "Service" }}
{{- $live := lookup "apps/v1" (dir .) $.Release.Namespace (base .) }}
{{- $wanted := dig "spec" "replicas" 1 $live | max 1 }}
{{- $ready := dig "status" "readyReplicas" 0 $live }}
{{- $current := dig "status" "updatedReplicas" 0 $live }}
{{- $settled := and (ge $ready $wanted) (ge $current $wanted) (eq (dig "status" "replicas" 0 $live) $current) }}
{{- if $live }}
#> {{ . }}: {{ ternary "ok" "FAILED" $settled }}, {{ $ready }} ready and {{ $current }} up to date of {{ $wanted }}
{{- range $pod := ternary list (lookup "v1" "Pod" $.Release.Namespace "").items $settled }}
{{- $selector := $live.spec.selector.matchLabels }}
{{- $isOwn := deepEqual $pod.metadata.labels (merge dict $selector ($pod.metadata.labels | default dict)) }}
{{- $why := "" }}
{{- range $pod.status.conditions }}
{{- if ne .status "True" }}{{ $why = print .reason ": " .message }}{{ end }}
{{- end }}
{{- range concat (dig "containerStatuses" list $pod.status) (dig "initContainerStatuses" list $pod.status) }}
{{- $state := .state.waiting | default .state.terminated | default (dict "reason" "running, and not ready") }}
{{- if and (not .ready) (ne $state.reason "PodInitializing") }}
{{- $why = print .name " is " $state.reason }}
{{- end }}
{{- end }}
{{- if and $isOwn $why }}
#>   Pod/{{ $pod.metadata.name }}: {{ $pod.status.phase }}, {{ replace "\n" " " $why }}
{{- end }}
{{- end }}
{{- else }}
#> {{ . }}: FAILED, it does not exist
{{- end }}
{{- end }}{{ end }}
EOF

# Prints the CLI's error, which is the last line of its log.
call() {
  local log
  log=$(timeout 30 argocd version --logformat text --server "$@" 2>&1 >/dev/null) && return
  log=${log##*msg=}
  echo "${log:-no answer in 30 s}"
  return 1
}

report() {
  local IFS=, target error
  helm template /tmp/chart --dry-run=server --set "targets={$*}" 2>&1 | sed -n 's/^#> //p; /^Error/p' ||
    echo "Kubernetes API: FAILED"
  for target in "$@"; do
    [[ $target == Service/* ]] || continue
    if error=$(call "${target#*/}" --insecure) || call "${target#*/}" --plaintext >/dev/null; then
      echo "$target: ok, it answers"
    else
      echo "$target: FAILED, $error"
    fi
  done
}

while result=$(report "$@") && [[ $result == *FAILED* ]] && ((SECONDS < 90)); do sleep 5; done
echo "$result"
[[ $result != *FAILED* ]]
