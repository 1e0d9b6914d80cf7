# shellcheck shell=bash disable=SC2154 # The script that sources this sets $account and $patience.
export LC_ALL=C # so that a length counts bytes

# Prints the API server's whole answer to METHOD PATH [BODY TYPE]. The path starts within the pod's namespace,
# in the core API or that of $api.
# The image has neither curl nor kubectl. The token and the body pass only through a shell builtin and a pipe.
request() {
  local host=$KUBERNETES_SERVICE_HOST body=${3-} identity
  case $host in
    *:*) identity=(-verify_ip "$host") host="[$host]" ;;
    *[!0-9.]*) identity=(-verify_hostname "$host") ;;
    *) identity=(-verify_ip "$host") ;;
  esac
  # With -partial_chain, the cluster's authority may be an intermediate one, as it may for Go.
  {
    printf '%s\r\n' "$1 /${api:-api/v1}/namespaces/$(<"$account/namespace")/$2 HTTP/1.0" \
      "Host: $host" "Authorization: Bearer $(<"$account/token")" \
      "Content-Type: application/${4-json}" "Content-Length: ${#body}" ""
    printf '%s' "$body"
  } | timeout "$patience" openssl s_client -quiet -connect "$host:$KUBERNETES_SERVICE_PORT" \
    -CAfile "$account/ca.crt" -partial_chain -verify_return_error -verify_quiet "${identity[@]}"
}
