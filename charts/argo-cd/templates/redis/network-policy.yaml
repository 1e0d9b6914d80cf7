{{- include "argocd.render" (list . "redis" "argocd.redis.networkPolicy") }}

{{- /* Redis HA has it too. Only a pod that exports metrics lets scrapers in. */}}
{{- define "argocd.redis.networkPolicy" }}
  {{- $scrapers := include "argocd.networkPolicy.metricsRule" . | fromJson }}
  {{- $_ := set (first $scrapers.ports) "protocol" "TCP" }}
  {{- include "argocd.networkPolicy.with" (ternary (list . $scrapers) (list .) .exportsMetrics) }}
{{- end }}

{{- /* Its part of argocd.calls. */}}
{{- define "argocd.redis.calls" }}
{{- $clients := "[server, repoServer, controller]" }}
{{- $redis := "{port: redis, protocol: TCP}" }}
- {to: redis, ports: [{{ $redis }}], from: {{ $clients }}}
- {to: redis-ha.haproxy, ports: [{{ $redis }}], from: {{ $clients }}}
- {to: redis-ha, ports: &both [{{ $redis }}, {port: sentinel, protocol: TCP}], from: [redis-ha, redis-ha.haproxy]}
{{- if eq .argocd.redis.mode "sentinel" }}
- {to: redis-ha, ports: *both, from: {{ $clients }}}
{{- end }}
{{- end }}
