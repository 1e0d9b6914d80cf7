#!/bin/sh
# Renders the template $TASK against the cluster, with the values $TASK_INPUT, and does what its lines say.
# protocol.tpl has those lines. It starts again while the task waits or the API is busy, for $TASK_SECONDS.
# `need` and `give_up` come from the command that starts this, in _3-build/pod/_task.tpl.
set -eu
account=${TASK_ACCOUNT:-/var/run/secrets/kubernetes.io/serviceaccount} patience=30
# shellcheck source-path=SCRIPTDIR/..
. request.sh
for program in helm base64 timeout; do need $program; done

work=$(mktemp -d) deadline=$(($(date +%s) + TASK_SECONDS))
mkdir -p "$work/chart/templates"
echo '{apiVersion: v2, name: task, version: 1.0.0}' >"$work/chart/Chart.yaml"
printf '%s' "$TASK_INPUT" >"$work/chart/values.yaml"
printf '%s' "$TASK" | sed 's/[$]~/$/g' >"$work/chart/templates/task.yaml"

decode() { printf '%s' "$1" | base64 -d; }

# Takes what the request is for, and its parts. Only the status counts, and the rest of a refusal is for the reader.
send() {
  need openssl
  request "$2" "$3" "$4" "$(decode "$5")" >"$work/answer" || true
  status=$(sed -n '1s/^HTTP[^ ]* \([[:print:]]*\).*/\1/p' "$work/answer")
  result="$1: ${status:-no answer from the Kubernetes API}"
  echo "$result" >&2
  case $status in
    2*) return ;;
    '' | 404* | 409* | 429* | 5*) outcome=again ;;
    *) outcome=refused ;;
  esac
  sed '1,/^[[:space:]]*$/d; /^[[:xdigit:][:space:]]*$/d' "$work/answer" >&2
  return 1
}

round() {
  outcome=finished
  if ! HELM_KUBEAPISERVER=https://$address HELM_KUBECAFILE=$account/ca.crt \
    HELM_KUBETOKEN=$(cat "$account/token") timeout 60 helm template "$work/chart" --dry-run=server \
    --namespace "$(cat "$account/namespace")" >"$work/lines" 2>"$work/errors"; then
    outcome=again
    cat "$work/errors"
    return
  fi
  while read -r mark verb text method path type body; do
    case "$mark $verb" in
      '#> send') send "$(decode "$text")" "$method" "$path" "$type" "$body" || break ;;
      '#> say') decode "$text" ;;
      '#> wait') decode "$text" && outcome=again ;;
      '#> fail') decode "$text" && outcome=failed ;;
    esac
  done <"$work/lines"
}

while round >"$work/report" && [ $outcome = again ] && [ "$(date +%s)" -lt $deadline ]; do sleep 1; done
cat "$work/report"
case $outcome in
  failed) exit 1 ;;
  refused) give_up "Refused. $result" ;;
  again) give_up "Gave up after $TASK_SECONDS s." ;;
esac
