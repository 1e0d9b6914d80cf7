#!/bin/bash
# Writes what Helm cannot write safely, before the pod's own program starts.
# Usage: setup.sh SERVICE_ACCOUNT_DIRECTORY ENTRIES_DIRECTORY TASK..., where each task is a function below.
set -euo pipefail
account=$1 entries=$2 patience=30
shift 2
# shellcheck source-path=SCRIPTDIR
source kube-api.sh

# Takes the statuses to accept, and the arguments of a request. Sets $status and $answer, which may hold secrets.
call() {
  answer=$(request "${@:2}") || true
  status=${answer:9:3}
  [[ $status && $1 == *$status* ]] && return
  reason=$(lines_of message)
  echo "$2 $3 failed: ${reason:-no answer from the Kubernetes API}"
  exit 1
}

# Prints the lines of an entry of the answer, with JSON's escapes left in them.
lines_of() { grep -oP "\"$1\":\"\\K([^\"\\\\]|\\\\.)*" <<<"$answer" | sed 's/\\n/\n/g' | grep . || true; }
# Prints the lines of $1 that $2 lacks.
without() { grep -vxFf <(echo "$2") <<<"$1" | grep . || true; }
as_json() { printf '"%s"' "${1//$'\n'/\\n}${1:+\\n}"; }

# A server-side apply removes what the previous one put there, and leaves everyone else's entries.
apply_entries() {
  for file in "$entries"/*; do
    name=${file##*/}
    call 200 PATCH "${name/_//}?fieldManager=argocd-setup&force=true" "$(<"$file")" apply-patch+yaml
  done
}

# Brings the change in the values' hosts since the last run into Argo CD's own entry.
merge_known_hosts() {
  path=configmaps/argocd-ssh-known-hosts-cm
  call 200 GET "$path"
  [[ $answer == *'"from-values":"'* ]] || return 0 # The release has been rolled back to an earlier chart.
  wanted=$(lines_of from-values) applied=$(lines_of from-values.applied) present=$(lines_of ssh_known_hosts)
  if [[ $answer != *'"ssh_known_hosts":"'* ]]; then
    applied='' present=$(lines_of from-earlier-chart)
  elif [[ $applied == "$wanted" ]]; then
    return
  fi

  removed_by_users=$(without "$applied" "$present")
  added_by_users=$(without "$present" "$applied"$'\n'"$wanted")
  hosts=$(without "$wanted"$'\n'"$added_by_users" "$removed_by_users")
  patch='{"metadata": {"resourceVersion": "'$(lines_of resourceVersion)'"},
    "data": {"ssh_known_hosts": '$(as_json "$hosts")', "from-values.applied": '$(as_json "$wanted")'}}'
  call "200 409" PATCH "$path?fieldManager=argocd-setup" "$patch" merge-patch+json
  if [[ $status == 409 ]]; then
    merge_known_hosts # Someone else has written in between.
  elif [[ ! $added_by_users ]]; then
    disown_known_hosts
  fi
}

# Helm 4 refuses a rollback to an earlier chart while another writer owns the entry.
# That is of use only if the entry has users' hosts, which the rollback would delete.
disown_known_hosts() {
  writer=$(lines_of manager | grep -nx argocd-setup) || return 0
  pointer=/metadata/managedFields/$((${writer%:*} - 1))
  call "200 422" PATCH "$path" '[{"op": "test", "path": "'$pointer'/manager", "value": "argocd-setup"},
    {"op": "remove", "path": "'$pointer'"}]' json-patch+json
}

# One self-signed certificate is both what the callers show and what the repo-server trusts. Nothing renews it.
make_client_certificate() {
  name=argocd-repo-server-mtls
  call "200 404" GET secrets/$name
  [[ $status == 404 ]] || return 0
  pem=$(openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout /dev/stdout \
    -subj /CN=argocd -days 36500 -addext extendedKeyUsage=clientAuth)
  certificate=$(openssl x509 <<<"$pem" | base64 -w 0)
  call "201 409" POST secrets '{"metadata": {"name": "'$name'"}, "data": {
    "client-ca.crt": "'"$certificate"'", "client.crt": "'"$certificate"'",
    "client.key": "'"$(openssl pkey <<<"$pem" | base64 -w 0)"'"}}'
}

for task; do "$task"; done
