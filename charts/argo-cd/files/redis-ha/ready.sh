#!/bin/sh
# Holds a rollout back until this replica has the primary's data.
[ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"

replication=$(redis-cli ${TLS_CA_FILE:+--tls --insecure} info replication | tr -d '\r')
case $replication in
  *role:master* | *master_link_status:up*) exit 0 ;;
  *role:slave*) ;;
  *) exit 1 ;;
esac

# Waiting for a primary that is gone, or has another password or TLS setting, would block the very pods that end that state.
primary=$(echo "$replication" | sed -n 's/^master_host://p')
! timeout 1 redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} -h "$primary" info replication | grep -q role:master
