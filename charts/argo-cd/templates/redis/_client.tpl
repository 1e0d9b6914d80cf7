{{/* The manifest lines that a client of Redis needs. Each takes the client. */}}

{{- define "argocd.redis.client.env" }}
{{- $redis := .argocd.redis }}
{{- $external := .argocd.values.externalRedis }}
{{- $sentinelSecret := and (ne $redis.mode "sentinel") $external.existingSecret | default $redis.fullname }}
- name: REDIS_USERNAME
  valueFrom:
    secretKeyRef:
      name: {{ toJson $redis.secret }}
      key: {{ toJson $redis.usernameKey }}
      optional: {{ not (and (eq $redis.mode "external") $external.username) }}
- name: REDIS_PASSWORD
  valueFrom:
    secretKeyRef:
      name: {{ toJson $redis.secret }}
      key: {{ toJson $redis.passwordKey }}
      optional: {{ eq $redis.password "none" }}
- name: REDIS_SENTINEL_USERNAME
  valueFrom:
    secretKeyRef:
      name: {{ toJson $sentinelSecret }}
      key: redis-sentinel-username
      optional: true
- name: REDIS_SENTINEL_PASSWORD
  valueFrom:
    {{- if and (eq $redis.mode "sentinel") $redis.sentinelPassword }}
    secretKeyRef: {{ toJson $redis.sentinelPassword }}
    {{- else }}
    secretKeyRef:
      name: {{ toJson $sentinelSecret }}
      key: redis-sentinel-password
      optional: true
    {{- end }}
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
{{- $tls := include "argocd.redis.client.tls" . | fromJson }}
{{- if $tls.enabled }}
- --redis-use-tls
{{- if $tls.insecureSkipVerify }}
- --redis-insecure-skip-tls-verify
{{- end }}
{{- range include "argocd.redis.client.tlsFiles" . | fromYamlArray }}
- {{ .flag }}=/app/config/redis/tls/{{ .path }}
{{- end }}
{{- end }}
{{- end }}

{{/* A client's TLS for either kind of Redis, as JSON: the keys of externalRedis.tls, and the name of its volume. */}}
{{- define "argocd.redis.client.tls" }}
  {{- $tls := dict }}
  {{- if .argocd.redis.outside }}
    {{- $tls = set (deepCopy .argocd.values.externalRedis.tls) "volume" "external-redis-tls" }}
  {{- end }}
  {{- with .argocd.redis.tls }}
    {{- $tls = dict "enabled" true "existingSecret" .secretName "caKey" .caCertFile "volume" "redis-tls" }}
  {{- end }}
  {{- toJson $tls }}
{{- end }}

{{/* The keys of the TLS Secret that a client mounts, each with its flag and its file. */}}
{{- define "argocd.redis.client.tlsFiles" }}
{{- $tls := include "argocd.redis.client.tls" . | fromJson }}
{{- if and $tls.enabled $tls.existingSecret }}
{{- if and $tls.caKey (not $tls.insecureSkipVerify) }}
- {flag: --redis-ca-certificate, key: {{ toJson $tls.caKey }}, path: ca.crt}
{{- end }}
{{- if and $tls.certKey $tls.keyKey }}
- {flag: --redis-client-certificate, key: {{ toJson $tls.certKey }}, path: tls.crt}
- {flag: --redis-client-key, key: {{ toJson $tls.keyKey }}, path: tls.key}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.redis.client.mounts" }}
{{- if include "argocd.redis.client.tlsFiles" . }}
{{- $tls := include "argocd.redis.client.tls" . | fromJson }}
- {name: {{ $tls.volume }}, mountPath: /app/config/redis/tls, readOnly: true}
{{- end }}
{{- end }}

{{- define "argocd.redis.client.volumes" }}
{{- with include "argocd.redis.client.tlsFiles" . }}
{{- $tls := include "argocd.redis.client.tls" $ | fromJson }}
- name: {{ $tls.volume }}
  secret:
    secretName: {{ toJson $tls.existingSecret }}
    items:
      {{- range fromYamlArray . }}
      - {key: {{ toJson .key }}, path: {{ .path }}}
      {{- end }}
{{- end }}
{{- end }}

{{/* The credentials that the values give, as JSON: the data of their Secret, and part of each client's checksum. */}}
{{- define "argocd.redis.client.credentials" }}
  {{- $redis := .argocd.redis }}
  {{- $external := .argocd.values.externalRedis }}
  {{- $data := dict }}
  {{- if and (eq $redis.mode "external") (not $external.existingSecret) }}
    {{- with $external.username }}{{ $_ := set $data $redis.usernameKey . }}{{ end }}
    {{- with $external.password }}{{ $_ := set $data $redis.passwordKey . }}{{ end }}
  {{- end }}
  {{- toJson $data }}
{{- end }}
