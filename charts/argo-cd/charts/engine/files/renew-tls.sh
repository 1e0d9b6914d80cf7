#!/bin/sh
# Runs beside the Redis on port $1, and has it and any Sentinel of its pod take up a renewed certificate.
port=$1 files=/etc/redis-tls
served=$(cat $files/tls.crt) authority=$(cat $files/ca.crt 2>/dev/null)

call() (
  [ -z "$1" ] || export REDISCLI_AUTH="$1"
  shift
  redis-cli --tls --insecure -p "$@"
)

while sleep 10; do
  renewed=$(cat $files/tls.crt)
  [ "$renewed" != "$served" ] || continue
  case $(cat $files/ca.crt 2>/dev/null) in
    *"$authority"*)
      [ "$(call "$REDIS_PASSWORD" "$port" config set tls-cert-file $files/tls.crt)" = OK ] || continue
      echo "Redis serves the renewed certificate"
      # A Sentinel cannot load one. It keeps its state, and its container starts again.
      [ -z "$MASTER_GROUP" ] || call "$SENTINEL_PASSWORD" 26379 shutdown
      ;;
    *) echo "The new certificate has another authority, which running clients would refuse. Restart Redis and its clients" ;;
  esac
  served=$renewed
done
