#!/bin/sh
# Keeps the tokens of the ConfigMap $1. It fails for any token that it cannot deliver, or if $2 is "new", only for a
# Secret that has never had a token. Each account has a run of its own, so that one namespace cannot hold up the others.
source=$1 fails_for=$2 survey_seconds=$TASK_SECONDS exit_code=0

# Takes an account or none, and the seconds to keep trying.
run() (
  TASK_INPUT="{source: '$source', account: '$1'}" TASK_SECONDS=$2
  # shellcheck source-path=SCRIPTDIR
  . tasks/run.sh
)

if ! accounts=$(run "" "$survey_seconds"); then
  echo "$accounts"
  exit 1
fi
# shellcheck disable=SC2086 # The words are pairs of an account and "new" or "known".
set -- $accounts
while [ $# -gt 0 ]; do
  if ! run "$1" 15; then
    echo "The token of $1 was not delivered. If its namespace or its Role there is gone, make the namespace and upgrade."
    case $fails_for in any | "$2") exit_code=1 ;; esac
  fi
  shift 2
done
exit $exit_code
