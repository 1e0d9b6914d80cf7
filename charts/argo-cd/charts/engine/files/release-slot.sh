#!/bin/bash
# Frees a stopping controller's slot in the shard table, so that its successor need not wait for the slot to expire.
# Usage: release-slot.sh PROGRAM SERVICE_ACCOUNT_DIRECTORY [COMMAND...], where the command is the user's own preStop hook.
set -u
program=$1 account=$2 patience=2
shift 2
# shellcheck source-path=SCRIPTDIR
. request.sh

# Takes an answer, and prints its body, which may come in chunks.
body_of() {
  local rest=${1#*$'\r\n\r\n'} size
  [[ ${1,,} == *$'\ntransfer-encoding: chunked\r'* ]] || { printf %s "$rest" && return; }
  while size=$((16#${rest%%[!0-9a-fA-F]*})) && ((size)); do
    rest=${rest#*$'\n'}
    printf %s "${rest:0:size}"
    rest=${rest:size+2}
  done
}

release() {
  local held free='\"ControllerName\":\"\"' answer table deadline=$((SECONDS + 5))
  local path
  path=/api/v1/namespaces/$(<"$account/namespace")/configmaps/argocd-app-controller-shard-cm
  held='\"ControllerName\":\"'$(uname -n)'\"'
  while ((SECONDS < deadline)); do
    answer=$(request GET "$path" json "")
    [[ $answer == HTTP/1.?" 200 "* ]] || break
    table=$(body_of "$answer")
    [[ $table == *"$held"* ]] || return 0
    answer=$(request PUT "$path" json "${table//"$held"/"$free"}")
    [[ $answer == HTTP/1.?" 200 "* ]] && return 0
    [[ $answer == HTTP/1.?" 409 "* ]] || break # Only a clash with another pod's write is worth a new try.
  done
  echo "The slot was not released, and will expire instead. ${answer%%$'\r'*}" >&2
  return 1
}

# Sends a signal to the controller of this container.
signal() {
  local process name
  for process in /proc/[0-9]*; do
    if [[ $process/root -ef / ]] && read -r -d '' name <"$process/cmdline" && [[ $name == "$program" ]]; then
      kill "-$1" "${process#/proc/}"
    fi
  done
}

"$@"
status=$?

# A controller that runs on takes a free slot back at its next probe. If it ended first, this script would end with it.
signal STOP
if release; then
  signal KILL
  exit "$status"
fi
signal CONT
exit 1
