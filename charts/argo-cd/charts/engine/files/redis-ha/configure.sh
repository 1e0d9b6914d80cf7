#!/bin/sh
# Writes this pod's redis.conf and sentinel.conf, so that it joins the primary that the other Sentinels know.
set -eu

ordinal=${POD_NAME##*-}
addresses='' count=0
for member in $MEMBERS; do
  until address=$(getent hosts "$member"); do
    echo "Waiting for the Service $member to resolve"
    sleep 1
  done
  address=${address%% *}
  [ "$count" != 0 ] || first=$address
  [ "$count" != "$ordinal" ] || self=$address
  addresses="$addresses $address" count=$((count + 1))
done

[ -z "${SENTINEL_PASSWORD:-}" ] || export REDISCLI_AUTH="$SENTINEL_PASSWORD"
ask() {
  timeout 1 redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} -h "$1" -p 26379 sentinel "$2" "$MASTER_GROUP" 2>/dev/null
}

# Prints "EPOCH PRIMARY" for each Sentinel that answers. The epoch is read first, so it is never newer than the address.
opinions() {
  for peer in $addresses; do
    [ "$peer" != "$self" ] || continue
    epoch=$(ask "$peer" master | sed -n '/^config-epoch$/{n;p;}')
    [ -n "$epoch" ] || continue
    primary=$(ask "$peer" get-master-addr-by-name | head -n 1)
    case "$addresses " in *" $primary "*) echo "$epoch $primary" ;; esac
  done
}

for try in $(seq 15); do
  newest=$(opinions | sort -n | tail -n 1)
  case $newest in
    # With no Sentinel to ask, the first pod is the primary. The others wait long for its answer, as they may start beside it.
    '') [ "$ordinal" != 0 ] || [ "$try" = 1 ] || break ;;
    # Coming back as the primary, with no data, would empty the replicas too.
    *" $self") echo "Waiting for the Sentinels to promote a replica" ;;
    *) break ;;
  esac
  sleep 1
done
newest=${newest:-0 $first}
epoch=${newest% *} primary=${newest#* }
echo "This pod is $self, and the primary is $primary as of epoch $epoch"

# As \xNN escapes, any password stays one word.
escaped() {
  printf %s "$1" | od -An -v -tx1 | tr -d '\n' | sed 's/ /\\x/g'
}
password=$(escaped "${REDIS_PASSWORD:-}")
sentinel_password=$(escaped "${SENTINEL_PASSWORD:-}")

# After a rollback, a persistent volume may hold the data of a newer Redis, on which this one would exit.
is_too_new() {
  [ -f "$1" ] && redis-check-rdb "$1" 2>&1 | grep "handle RDB format version"
}
for file in /data/*.rdb; do
  if is_too_new "$file"; then rm -v "$file"; fi
done
for file in /data/appendonlydir/*.rdb; do
  if is_too_new "$file"; then rm -rv /data/appendonlydir; fi
done

{
  # The lowest number is promoted first. A rollout reaches pod 0 last, so the primary has the older Redis, which all can read.
  echo "replica-priority $((100 + ordinal))"
  cat /config/redis.conf
  echo "replica-announce-ip $self"
  [ "$primary" = "$self" ] || echo "replicaof $primary 6379"
  [ -z "$password" ] || printf '%s "%s"\n' requirepass "$password" masterauth "$password"
} >/state/redis.conf

{
  echo "dir /state"
  [ -z "$sentinel_password" ] || printf 'requirepass "%s"\n' "$sentinel_password"
  echo "sentinel myid $(echo "$POD_NAME" | sha1sum | cut -c 1-40)"
  echo "sentinel announce-ip $self"
  echo "sentinel monitor $MASTER_GROUP $primary 6379 $((count / 2 + 1))"
  echo "sentinel config-epoch $MASTER_GROUP $epoch"
  echo "sentinel down-after-milliseconds $MASTER_GROUP $DOWN_AFTER_MILLISECONDS"
  echo "sentinel failover-timeout $MASTER_GROUP $FAILOVER_TIMEOUT_MILLISECONDS"
  echo "sentinel parallel-syncs $MASTER_GROUP $count"
  [ -z "$password" ] || printf 'sentinel auth-pass %s "%s"\n' "$MASTER_GROUP" "$password"
  # Sentinel would otherwise learn the replicas only from the primary, which may be gone.
  for address in $addresses; do
    [ "$address" = "$primary" ] || echo "sentinel known-replica $MASTER_GROUP $address 6379"
  done
} >/state/sentinel.conf
