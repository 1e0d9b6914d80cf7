#!/bin/sh
# Runs beside Redis. An older Redis cannot load a newer one's data, so after a rollback it would never become Ready under
# this primary, and the rollout would stop. The older one is then promoted, at the cost of the cache.
# The newer pod does this, because the older one may have the scripts of any revision.
[ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"

ask() {
  timeout 1 redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} -h "$@" 2>/dev/null
}
ask_own() {
  redis-cli ${TLS_CA_FILE:+--tls --insecure} "$@"
}
ask_own_sentinel() (
  unset REDISCLI_AUTH
  [ -z "$SENTINEL_PASSWORD" ] || export REDISCLI_AUTH="$SENTINEL_PASSWORD"
  ask_own -p 26379 sentinel "$@"
)
field() {
  tr -d '\r' | sed -n "s/^$1://p"
}
is_older() {
  [ "$1" != "$2" ] && printf '%s\n' "$1" "$2" | sort -c -t . -k 1,1n -k 2,2n -k 3,3n 2>/dev/null
}

# Prints a member that has an older Redis than this pod, and no link to its primary.
older_replica_without_link() {
  version=$(ask_own info server | field redis_version)
  for member in $MEMBERS; do
    info=$(ask "$member" info)
    [ "$(echo "$info" | field master_link_status)" = down ] || continue
    is_older "$(echo "$info" | field redis_version)" "$version" || continue
    echo "$member"
    return
  done
}

promote() {
  info=$(ask "$1" info replication)
  primary=$(echo "$info" | field master_host) priority=$(echo "$info" | field slave_priority)
  [ -n "$primary" ] || return
  echo "$1 has an older Redis that cannot load this one's data, so it becomes the primary and the cache starts empty"
  # Sentinel passes over a replica that lost its link long ago, so it is made one that never had a link.
  printf '%s\n' multi 'replicaof no one' "replicaof $primary 6379" 'config set replica-priority 1' exec | ask "$1" >/dev/null
  sleep 2 # Sentinel reads such a replica's state every second.
  ask_own_sentinel failover "$MASTER_GROUP"
  sleep 2
  ask "$1" config set replica-priority "$priority" >/dev/null
}

# A replica that can load the data asks for it once. One that cannot asks again and again.
too_many=$((2 * $(echo "$MEMBERS" | wc -w)))
copies_seen=0 copies_accounted_for=0
while sleep 2; do
  copies=$(ask_own info stats 2>/dev/null | field sync_full)
  [ "${copies:-$copies_seen}" != "$copies_seen" ] || continue
  copies_seen=$copies
  replica=$(older_replica_without_link)
  if [ -n "$replica" ]; then
    [ $((copies - copies_accounted_for)) -ge "$too_many" ] || continue
    promote "$replica"
  fi
  copies_accounted_for=$copies
done
