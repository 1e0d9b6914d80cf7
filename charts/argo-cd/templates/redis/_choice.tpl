{{/*
Which Redis the release uses, as JSON. It needs no argocd.init, since the public helpers give its results.
  mode        single, haproxy or sentinel (Redis HA), external, or unmanaged (configs.params names one, at most)
  fullname    the Service in front of it
  server      its address, unless Sentinels know that
  sentinels   their addresses, and `group`, the name that they know it by
  secret      the Secret with the credentials, and its usernameKey and passwordKey
  password    where that comes from: generated, existing, given or none
*/}}
{{- define "argocd.redis.choice" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- $ha := index $values "redis-ha" }}
  {{- $external := $values.externalRedis }}
  {{- $redis := dict "mode" "unmanaged" "fullname" (include "argocd.fullnames" . | fromJson).redis "server" ""
    "secret" "argocd-redis" "usernameKey" "redis-username" "passwordKey" "auth" "password" "none" }}
  {{- $own := ternary "generated" "existing" (not (not ($values.redisSecretInit).enabled)) }}
  {{- $choice := dict }}
  {{- if ($ha).enabled }}
    {{- $names := include "argocd.redisHA.names" . | fromJson }}
    {{- $choice = dict "mode" "sentinel" "fullname" $names.base "sentinels" $names.sentinels "group" $ha.redis.masterGroupName }}
    {{- if $ha.haproxy.enabled }}{{ $choice = dict "mode" "haproxy" "fullname" $names.haproxy "server" (print $names.haproxy ":6379") }}{{ end }}
    {{- if $ha.auth }}
      {{- $secret := $ha.existingSecret | default $redis.secret }}
      {{- $choice = merge $choice (dict "secret" $secret "password" (ternary $own "existing" (eq $secret $redis.secret))) }}
    {{- end }}
  {{- else if $values.redis.enabled }}
    {{- $choice = dict "mode" "single" "server" (print $redis.fullname ":" (include "argocd.text" $values.redis.servicePort)) "password" $own }}
  {{- else if or $external.host ($external.sentinel).hosts }}
    {{- $choice = dict "mode" "external" "passwordKey" "redis-password" "password" (ternary "none" "given" (not $external.password)) }}
    {{- with $external.host }}
      {{- $_ := set $choice "server" (printf (ternary "[%s]:%s" "%s:%s" (regexMatch `^[^[]*:.*:` .)) . (include "argocd.text" $external.port)) }}
    {{- end }}
    {{- with ($external.sentinel).hosts }}{{ $choice = merge $choice (dict "sentinels" . "group" $external.sentinel.master) }}{{ end }}
    {{- with $external.existingSecret }}
      {{- $choice = merge (dict "secret" . "password" "existing" "usernameKey" $external.existingSecretUsernameKey "passwordKey" $external.existingSecretPasswordKey) $choice }}
    {{- end }}
  {{- end }}
  {{- merge $choice $redis | toJson }}
{{- end }}

{{- define "argocd.redis.server" }}{{ (include "argocd.redis.choice" . | fromJson).server }}{{ end }}

{{- define "argocd.redis.fullname" }}{{ (include "argocd.redis.choice" . | fromJson).fullname }}{{ end }}

{{- define "argocd.redis.serviceAccountName" }}
  {{- ((.argocd).values | default .Values).redis.serviceAccount.name | default (include "argocd.fullnames" . | fromJson).redis }}
{{- end }}
