{{/*
Sets .argocd.redis, whose fields are:
  mode        single, haproxy or sentinel (Redis HA), external, or unmanaged (configs.params names one, at most)
  outside     true if the release does not run it
  ha          the names of Redis HA, if that is what runs
  fullname    the Service in front of it
  server      its address, unless Sentinels know that
  sentinels   their addresses, and `group`, the name that they know it by
  secret      the Secret with the credentials, and its usernameKey and passwordKey
  password    where that comes from: generated, existing, given or none
  sentinelPassword   the name and key of the Secret with the Sentinels' password, if those of Redis HA have one
  tls         the values of redis.tls, if the release's own Redis serves TLS
*/}}
{{- define "argocd.model.redis" }}
  {{- $_ := set .argocd "redis" (include "argocd.redis.choice" . | fromJson) }}
  {{- if and .argocd.values.redis.tls.enabled (not .argocd.redis.outside) }}
    {{- $_ := set .argocd.redis "tls" .argocd.values.redis.tls }}
  {{- end }}
  {{- $redis := .argocd.redis }}
  {{- $sentinel := (index .argocd.values "redis-ha").sentinel }}
  {{- $isWanted := and $redis.ha (not (deepEqual $sentinel.auth false)) }}
  {{- if and $isWanted $sentinel.existingSecret }}
    {{- $_ := set $redis "sentinelPassword" (dict "name" $sentinel.existingSecret "key" $sentinel.authKey) }}
  {{- else if and $isWanted (ne $redis.password "none") }}
    {{- $_ := set $redis "sentinelPassword" (dict "name" $redis.secret "key" $redis.passwordKey) }}
  {{- end }}
{{- end }}

{{/* The same as JSON, without those last two. It needs no argocd.init, since the public helpers give it out. */}}
{{- define "argocd.redis.choice" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- $fullname := (include "argocd.fullnames" . | fromJson).redis }}
  {{- $redis := dict "mode" "unmanaged" "outside" true "fullname" $fullname "server" ""
    "secret" "argocd-redis" "usernameKey" "redis-username" "passwordKey" "auth" "password" "none" }}
  {{- $ownPassword := ternary "existing" "generated" (empty ($values.redisSecretInit).enabled) }}
  {{- $choice := dict "root" . "values" $values "fullname" $fullname "ownPassword" $ownPassword }}
  {{- if (index $values "redis-ha").enabled }}
    {{- include "argocd.parse" (dict "into" $redis "manifest" (include "argocd.redis.choice.ha" $choice)) }}
  {{- else if $values.redis.enabled }}
    {{- include "argocd.parse" (dict "into" $redis "manifest" (include "argocd.redis.choice.single" $choice)) }}
  {{- else if or $values.externalRedis.host ($values.externalRedis.sentinel).hosts }}
    {{- include "argocd.parse" (dict "into" $redis "manifest" (include "argocd.redis.choice.external" $choice)) }}
  {{- end }}
  {{- toJson $redis }}
{{- end }}

{{- define "argocd.redis.choice.single" }}
mode: single
outside: false
server: {{ print .fullname ":" (include "argocd.text" .values.redis.servicePort) | toJson }}
password: {{ .ownPassword }}
{{- if and .values.redis.existingSecret (eq .ownPassword "existing") }}
secret: {{ toJson .values.redis.existingSecret }}
{{- end }}
{{- end }}

{{- define "argocd.redis.choice.ha" }}
{{- $ha := index .values "redis-ha" }}
{{- $names := include "argocd.redisHA.names" .root | fromJson }}
outside: false
ha: {{ toJson $names }}
{{- if $ha.haproxy.enabled }}
mode: haproxy
fullname: {{ toJson $names.haproxy }}
server: {{ print $names.haproxy ":6379" | toJson }}
{{- else }}
mode: sentinel
fullname: {{ toJson $names.base }}
sentinels: {{ toJson $names.sentinels }}
group: {{ toJson $ha.redis.masterGroupName }}
{{- end }}
{{- if and $ha.auth $ha.existingSecret (ne $ha.existingSecret "argocd-redis") }}
secret: {{ toJson $ha.existingSecret }}
password: existing
{{- else if $ha.auth }}
password: {{ .ownPassword }}
{{- end }}
{{- end }}

{{- define "argocd.redis.choice.external" }}
{{- $external := .values.externalRedis }}
mode: external
{{- with $external.host }}
{{- $isBareIPv6 := regexMatch `^[^[]*:.*:` . }}
server: {{ printf (ternary "[%s]:%s" "%s:%s" $isBareIPv6) . (include "argocd.text" $external.port) | toJson }}
{{- end }}
{{- with ($external.sentinel).hosts }}
sentinels: {{ toJson . }}
group: {{ toJson $external.sentinel.master }}
{{- end }}
{{- if $external.existingSecret }}
password: existing
secret: {{ toJson $external.existingSecret }}
usernameKey: {{ toJson $external.existingSecretUsernameKey }}
passwordKey: {{ toJson $external.existingSecretPasswordKey }}
{{- else }}
password: {{ ternary "none" "given" (empty $external.password) }}
passwordKey: redis-password
{{- end }}
{{- end }}

{{/* Takes the root context, and needs no argocd.init. Redis may create Secrets, so it never runs as `default`. */}}
{{- define "argocd.redis.serviceAccountName" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- $values.redis.serviceAccount.name | default (include "argocd.fullnames" . | fromJson).redis }}
{{- end }}

{{/* (dict root fullname): adds the single Redis. */}}
{{- define "argocd.model.singleRedis" }}
  {{- $model := .root.argocd }}
  {{- include "argocd.model.component" (dict "root" .root "key" "redis"
    "values" $model.values.redis
    "fullname" .fullname
    "enabled" (eq $model.redis.mode "single")
    "serviceAccountName" (include "argocd.redis.serviceAccountName" .root)
    "exportsMetrics" $model.values.redis.exporter.enabled) }}
  {{- include "argocd.model.redisPod" $model.components.redis }}
  {{- $_ := set $model.components.redis.values "automountServiceAccountToken" false }}
{{- end }}

{{/* Takes a component that runs Redis. It gets an account of its own, whose token only secret-init mounts. */}}
{{- define "argocd.model.redisPod" }}
  {{- $values := .values }}
  {{- if not $values.serviceAccount.name }}
    {{- $_ := set $values "serviceAccount" (set (omit $values.serviceAccount "create") "create" true) }}
  {{- end }}
  {{- if eq .argocd.redis.password "generated" }}
    {{- $all := .argocd.values }}
    {{- $forSecretInit := $all.redisSecretInit.imagePullSecrets | default $all.global.imagePullSecrets }}
    {{- $_ := set $values "imagePullSecrets" (concat $values.imagePullSecrets $forSecretInit | uniq) }}
    {{- $_ := set $values "automountServiceAccountToken" false }}
  {{- end }}
{{- end }}
