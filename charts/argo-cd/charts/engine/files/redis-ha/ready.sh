#!/bin/sh
# Holds a rollout back until this replica has the primary's data.
[ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"

replication=$(redis-cli ${TLS_CA_FILE:+--tls --insecure} info replication | tr -d '\r')
primary=$(echo "$replication" | sed -n 's/^master_host://p')

# Once the other Sentinels have gained a password, pod 0 cannot ask them to replace it. So pod 1, which a rollout reaches
# just before, takes over from a primary whose Sentinel has none.
take_over_from_a_pod_without_password() {
  [ -n "$SENTINEL_PASSWORD" ] && [ "${POD_NAME##*-}" = 1 ] || return 1
  unset REDISCLI_AUTH
  [ "$(timeout 1 redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} -h "$primary" -p 26379 ping)" = PONG ] || return 1
  REDISCLI_AUTH=$SENTINEL_PASSWORD redis-cli ${TLS_CA_FILE:+--tls --insecure} -p 26379 sentinel failover "$MASTER_GROUP"
  return 0
}

case $replication in
  *role:master*) exit 0 ;;
  *master_link_status:up*)
    ! take_over_from_a_pod_without_password
    exit
    ;;
  *role:slave*) ;;
  *) exit 1 ;;
esac

# Waiting for a primary that is gone, or has another password or TLS setting, would block the very pods that end that state.
! timeout 1 redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} -h "$primary" info replication | grep -q role:master
