#!/bin/sh
# Runs the task that waits for the workloads. Then waits for the server at $1, if given, to answer a call of the API.
end=$(($(date +%s) + TASK_SECONDS))
(
  # shellcheck source-path=SCRIPTDIR
  . tasks/run.sh
)
health=$?
[ $# -gt 0 ] || exit $health

# The server's proxy is not meant for a call to the server itself.
unset ALL_PROXY HTTP_PROXY HTTPS_PROXY all_proxy http_proxy https_proxy
call() { { timeout 30 argocd version --logformat text --server "$@" >/dev/null; } 2>&1; }
until log=$(call "$1" --insecure) || call "$1" --plaintext >/dev/null; do
  if [ "$(date +%s)" -ge $end ]; then
    log=${log##*msg=}
    echo "Service/$1: FAILED, ${log:-no answer in 30 s}"
    exit 1
  fi
  sleep 5
done
echo "Service/$1: ok, it answers"
exit $health
