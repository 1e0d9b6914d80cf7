{{- define "argocd.haproxy.config" }}
{{- $address := ternary "[::]:%d v4v6" "0.0.0.0:%d" .values.IPv6.enabled -}}
global
  maxconn 4096
  hard-stop-after 3s
  stats socket /run/haproxy/admin.sock

defaults
  mode tcp
  timeout connect 1s
  timeout check 1s
  timeout client {{ .values.timeout.client }}
  timeout server {{ .values.timeout.server }}
  option redispatch 1
  default-server check inter 500ms rise 1 fall 2 on-marked-down shutdown-sessions
  {{- with include "argocd.redis.tls.caFile" . }}
  # Only the checks: a client's own TLS passes through to Redis.
  default-server check-ssl verify required ca-file {{ . }}
  {{- end }}

frontend redis
  bind {{ printf $address (int .ports.redis) }}
  # A deposed primary that comes back has no replicas, so one that has is the real one.
  use_backend primary_with_replicas if { nbsrv(primary_with_replicas) gt 0 }
  default_backend primary
{{- range $backend := list "primary_with_replicas" "primary" }}

backend {{ $backend }}
  option tcp-check
  {{- if ne $.argocd.redis.password "none" }}
  tcp-check send-lf *2\r\n$4\r\nAUTH\r\n$%[env(REDIS_PASSWORD),length]\r\n%[env(REDIS_PASSWORD)]\r\n
  {{- end }}
  tcp-check send INFO\ replication\r\nQUIT\r\n
  tcp-check expect string role:master
  {{- if ne $backend "primary" }}
  tcp-check expect rstring state=online,offset=[0-9]+,lag=[0-3][^0-9]
  {{- end }}
  {{- range $ordinal, $member := $.argocd.redis.ha.members }}
  server redis-{{ $ordinal }} {{ $member }}:6379
  {{- end }}
{{- end }}

frontend probe
  mode http
  bind {{ printf $address (int .ports.probe) }}
  monitor-uri /healthz
{{- if .exportsMetrics }}

frontend metrics
  mode http
  bind {{ printf $address (int .ports.metrics) }}
  http-request use-service prometheus-exporter
{{- end }}
{{ end }}
