{{/* The manifest lines that a client of Redis needs. */}}

{{- define "argocd.redis.client.env" }}
{{- $redis := .argocd.redis }}
{{- $external := .argocd.values.externalRedis }}
{{- $secret := toJson $redis.secret }}
{{- $sentinel := and (ne $redis.mode "sentinel") $external.existingSecret | default $redis.fullname | toJson }}
{{- /* Releases that turn redisSecretInit off have always started without its Secret. */}}
{{- $optional := or (eq $redis.password "none") (and (eq $redis.password "existing") (not $redis.outside) (eq $redis.secret "argocd-redis")) }}
- {name: REDIS_USERNAME, valueFrom: {secretKeyRef: {name: {{ $secret }}, key: {{ toJson $redis.usernameKey }}, optional: {{ not (and (eq $redis.mode "external") $external.username) }}}}}
- {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: {{ $secret }}, key: {{ toJson $redis.passwordKey }}, optional: {{ $optional }}}}}
- {name: REDIS_SENTINEL_USERNAME, valueFrom: {secretKeyRef: {name: {{ $sentinel }}, key: redis-sentinel-username, optional: true}}}
- {name: REDIS_SENTINEL_PASSWORD, valueFrom: {secretKeyRef: {name: {{ $sentinel }}, key: redis-sentinel-password, optional: true}}}
{{- end }}

{{- define "argocd.redis.client.args" }}
{{- if .argocd.redis.sentinels }}
{{- /* Before 3.6, Argo CD reads these two keys only as flags. */}}
{{- range get .argocd.params "redis.sentinel.hosts" | splitList "," | compact }}
- {{ print "--sentinel=" (trim .) | toJson }}
{{- end }}
{{- with get .argocd.params "redis.sentinel.master" }}
- {{ print "--sentinelmaster=" . | toJson }}
{{- end }}
{{- end }}
{{- $tls := .argocd.values.externalRedis.tls }}
{{- if and .argocd.redis.outside $tls.enabled }}
- --redis-use-tls
{{- if $tls.insecureSkipVerify }}
- --redis-insecure-skip-tls-verify
{{- end }}
{{- range include "argocd.redis.client.tlsFiles" . | fromYamlArray }}
- --redis-{{ .flag }}=/app/config/redis/tls/{{ .path }}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.redis.client.tlsFiles" }}
{{- with .argocd.values.externalRedis.tls }}
{{- if and $.argocd.redis.outside .enabled .existingSecret }}
{{- if and .caKey (not .insecureSkipVerify) }}
- {flag: ca-certificate, key: {{ toJson .caKey }}, path: ca.crt}
{{- end }}
{{- if and .certKey .keyKey }}
- {flag: client-certificate, key: {{ toJson .certKey }}, path: tls.crt}
- {flag: client-key, key: {{ toJson .keyKey }}, path: tls.key}
{{- end }}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.redis.client.mounts" }}
{{- if include "argocd.redis.client.tlsFiles" . }}
- {name: external-redis-tls, mountPath: /app/config/redis/tls, readOnly: true}
{{- end }}
{{- end }}

{{- define "argocd.redis.client.volumes" }}
{{- with include "argocd.redis.client.tlsFiles" . }}
- name: external-redis-tls
  secret:
    secretName: {{ toJson $.argocd.values.externalRedis.tls.existingSecret }}
    items: [{{ range fromYamlArray . }}{{ omit . "flag" | toJson }}, {{ end }}]
{{- end }}
{{- end }}

{{/* The credentials that the values give, as JSON: the data of their Secret, and part of each client's checksum. */}}
{{- define "argocd.redis.client.credentials" }}
  {{- $data := dict }}
  {{- $redis := .argocd.redis }}
  {{- with .argocd.values.externalRedis }}
    {{- if and (eq $redis.mode "external") (not .existingSecret) }}
      {{- with .username }}{{ $_ := set $data $redis.usernameKey . }}{{ end }}
      {{- with .password }}{{ $_ := set $data $redis.passwordKey . }}{{ end }}
    {{- end }}
  {{- end }}
  {{- toJson $data }}
{{- end }}
