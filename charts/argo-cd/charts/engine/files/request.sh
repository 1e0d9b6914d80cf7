# shellcheck shell=sh disable=SC2154 # The script that sources this sets $account and $patience.
export LC_ALL=C # so that a length counts bytes
host=$KUBERNETES_SERVICE_HOST
case $host in
  *:*) identity=-verify_ip address="[$host]:$KUBERNETES_SERVICE_PORT" ;;
  *[!0-9.]*) identity=-verify_hostname address=$host:$KUBERNETES_SERVICE_PORT ;;
  *) identity=-verify_ip address=$host:$KUBERNETES_SERVICE_PORT ;;
esac

# Prints the API server's whole answer to METHOD PATH TYPE BODY.
# The image has neither curl nor kubectl. The token and the body pass only through a shell builtin and a pipe.
# On a FIPS node, the official image's OpenSSL would ask for a provider that it does not have.
# With -partial_chain, the cluster's authority may be an intermediate one, as it may for Go.
request() {
  {
    printf '%s\r\n' "$1 $2 HTTP/1.1" "Host: $address" "Connection: close" \
      "Authorization: Bearer $(cat "$account/token")" \
      "Content-Type: application/$3" "Content-Length: ${#4}" ""
    printf '%s' "$4"
  } | OPENSSL_FORCE_FIPS_MODE=${OPENSSL_FORCE_FIPS_MODE:-0} timeout "$patience" openssl s_client -quiet \
    -connect "$address" -CAfile "$account/ca.crt" -partial_chain \
    -verify_return_error -verify_quiet "$identity" "$host"
}
