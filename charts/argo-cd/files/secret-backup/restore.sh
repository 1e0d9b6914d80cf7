#!/bin/sh
# If Helm has emptied argocd-secret, puts the backup $1 back before the server can make up a new key.
# Otherwise it reads only its mounts, since under a service mesh an init container may have no network.
set -eu
if [ -n "$(ls /argocd-secret)" ] || [ ! -e /backup/patch ]; then exit; fi

account=/var/run/secrets/kubernetes.io/serviceaccount
host=$KUBERNETES_SERVICE_HOST
case $host in
  *:*) verify=-verify_ip address="[$host]" ;;
  *[!0-9.]*) verify=-verify_hostname address=$host ;;
  *) verify=-verify_ip address=$host ;;
esac

# The token and the entries stay out of arguments, and the answer, which repeats them, out of the log.
request() {
  printf '%s\r\n' \
    "PATCH /api/v1/namespaces/$(cat $account/namespace)/secrets/argocd-secret?fieldManager=restore HTTP/1.0" \
    "Host: $address" "Authorization: Bearer $(cat $account/token)" \
    "Content-Type: application/merge-patch+json" "Content-Length: $(wc -c </backup/patch)" ""
  cat /backup/patch
}
status=$(request | timeout 30 openssl s_client -quiet -connect "$address:$KUBERNETES_SERVICE_PORT" \
  -CAfile $account/ca.crt "$verify" "$host" -verify_return_error -verify_quiet | head -n 1)

case $status in
  *" 200 "*) echo "argocd-secret was empty, and has been restored from $1." ;;
  *)
    echo "argocd-secret is empty, and could not be restored: ${status:-no answer from the Kubernetes API}"
    echo "Patch it with the entry 'patch' of the Secret $1. The server then starts."
    exit 1
    ;;
esac
