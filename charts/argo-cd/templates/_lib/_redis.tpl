{{/* Decides which Redis the release uses, for Redis and for its clients, as .argocd.redis. */}}
{{- define "argocd.redis" }}
  {{- $single := .argocd.components.redis }}
  {{- $account := $single.values.serviceAccount }}
  {{- if not $account.name }}
    {{- $_ := set $single.values "serviceAccount" (set (omit $account) "create" true) }}
    {{- $_ := set $single "serviceAccountName" $single.fullname }}
  {{- end }}
  {{- $_ := set $single "metricsPodSelector" (include "argocd.metrics.selector" $single | fromJson) }}
  {{- $_ := set .argocd "redis" (dict "server" (include "argocd.redis.server" .) "params" dict "args" list "cliNames" (dict "ARGOCD_REDIS_NAME" $single.nameLabel)) }}
  {{- with .argocd.redis.server }}{{ $_ := set $.argocd.redis.params "redis.server" . }}{{ end }}
{{- end }}

{{- define "argocd.redis.server" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- if $values.redis.enabled }}{{ (include "argocd.fullnames" . | fromJson).redis }}:{{ toJson $values.redis.servicePort }}
  {{- else if $values.externalRedis.host }}{{ $values.externalRedis.host }}:{{ toJson $values.externalRedis.port }}
  {{- end }}
{{- end }}

{{- define "argocd.redis.fullname" }}{{ (include "argocd.fullnames" . | fromJson).redis }}{{ end }}

{{- define "argocd.redis.serviceAccountName" }}{{ .Values.redis.serviceAccount.name | default (include "argocd.redis.fullname" .) }}{{ end }}

{{- define "argocd.redis.calls" }}
- {to: redis, ports: [redis], from: [server, repoServer, controller]}
{{- end }}

{{/* The manifest lines that a client needs. Each takes the root context. */}}
{{- define "argocd.redis.client.env" }}
{{- $external := .argocd.values.externalRedis }}
{{- $secret := $external.existingSecret | default "argocd-redis" | toJson }}
{{- $sentinel := $external.existingSecret | default .argocd.components.redis.fullname | toJson }}
- {name: REDIS_USERNAME, valueFrom: {secretKeyRef: {name: {{ $secret }}, key: redis-username, optional: {{ not $external.username }}}}}
- {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: {{ $secret }}, key: {{ if $external.host }}redis-password{{ else }}auth{{ end }}}}}
- {name: REDIS_SENTINEL_USERNAME, valueFrom: {secretKeyRef: {name: {{ $sentinel }}, key: redis-sentinel-username, optional: true}}}
- {name: REDIS_SENTINEL_PASSWORD, valueFrom: {secretKeyRef: {name: {{ $sentinel }}, key: redis-sentinel-password, optional: true}}}
{{- end }}
{{- define "argocd.redis.client.args" }}{{ end }}
{{- define "argocd.redis.client.mounts" }}{{ end }}
{{- define "argocd.redis.client.volumes" }}{{ end }}

{{/* What a client reads only at start, for its checksum. */}}
{{- define "argocd.redis.client.credentials" }}{{ pick .argocd.values.externalRedis "username" "password" | toJson }}{{ end }}
