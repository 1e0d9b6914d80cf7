#!/bin/bash
# Waits a while for each Deployment/NAME and StatefulSet/NAME to be rolled out and ready, and for each Service/NAME:PORT
# to answer a call of the API. The image has no kubectl, so Helm reads the workloads.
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
#> {{ . }}: {{ ternary "ok" "FAILED" $settled }}, {{ $ready }} ready and {{ $current }} up to date of {{ $wanted }}
{{- end }}{{ end }}
EOF

answers() {
  timeout 10 argocd version --server "$@" >/dev/null 2>&1
}

report() {
  local IFS=, target
  helm template /tmp/chart --dry-run=server --set "targets={$*}" 2>&1 | sed -n 's/^#> //p; /^Error/p' || echo "Kubernetes API: FAILED"
  for target in "$@"; do
    [[ $target == Service/* ]] || continue
    if answers "${target#*/}" --insecure || answers "${target#*/}" --plaintext; then
      echo "$target: ok, it answers"
    else
      echo "$target: FAILED, it does not answer"
    fi
  done
}

while result=$(report "$@") && [[ $result == *FAILED* ]] && ((SECONDS < 90)); do sleep 5; done
echo "$result"
[[ $result != *FAILED* ]]
