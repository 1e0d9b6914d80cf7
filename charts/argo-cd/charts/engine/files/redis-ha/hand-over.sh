#!/bin/sh
# Before the primary stops, has another pod's Sentinel promote a replica, so that nobody waits to notice the loss.
# shellcheck disable=SC2030,SC2031 # Each function keeps its password to its own subshell.
redis() (
  [ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"
  redis-cli ${TLS_CA_FILE:+--tls --insecure} "$@"
)
ask() (
  [ -z "$SENTINEL_PASSWORD" ] || export REDISCLI_AUTH="$SENTINEL_PASSWORD"
  timeout 1 redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} -h "$member" -p 26379 sentinel "$1" "$MASTER_GROUP"
)

redis info replication | grep -q role:master || exit 0
self=$(redis config get replica-announce-ip | tail -n 1)

for member in $MEMBERS; do
  [ "${member##*-}" != "${POD_NAME##*-}" ] || continue
  [ "$(ask get-master-addr-by-name | head -n 1)" = "$self" ] || continue
  [ "$(ask failover)" = OK ] || continue
  for _ in $(seq 25); do
    [ "$(ask get-master-addr-by-name | head -n 1)" = "$self" ] || break
    sleep 0.2
  done
  break
done
