{{/* Settings of an external Redis that is not in use, or that could not be reached. */}}
{{- define "argocd.checks.externalRedis" }}
  {{- if eq .argocd.redis.mode "external" }}
    {{- include "argocd.checks.externalRedis.inUse" . }}
  {{- else }}
    {{- include "argocd.checks.externalRedis.notInUse" . }}
  {{- end }}

  {{- $tls := .argocd.values.externalRedis.tls }}
  {{- $wantsCertificate := and .argocd.redis.outside $tls.enabled (or $tls.certKey $tls.keyKey) }}
  {{- if and $wantsCertificate (not (and $tls.certKey $tls.keyKey $tls.existingSecret)) }}
    {{- include "argocd.refuse" (dict "root" . "key" "externalRedis.tls"
      "finding" "a client certificate needs existingSecret, certKey and keyKey"
      "remedy" "Set all three") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.externalRedis.inUse" }}
  {{- $values := .argocd.values.externalRedis }}
  {{- if regexMatch `/|^[^:]+:\d+$` (include "argocd.withoutPlaceholders" $values.host) }}
    {{- include "argocd.warn" (dict "id" "not-a-host" "root" . "key" "externalRedis.host"
      "problem" "has a scheme or a port, so Argo CD will not find it"
      "remedy" "Give the bare name, and set externalRedis.port") }}
  {{- else if and $values.host $values.sentinel.hosts }}
    {{- include "argocd.warn" (dict "id" "overridden" "root" . "key" "externalRedis.host"
      "problem" "is ignored, because externalRedis.sentinel.hosts wins"
      "remedy" "Remove one of them") }}
  {{- end }}
  {{- range $host := $values.sentinel.hosts }}
    {{- if not (or (regexMatch `^[^/]+:\d+$` $host) (include "argocd.hasPlaceholder" $host)) }}
      {{- include "argocd.refuse" (dict "root" $ "key" "externalRedis.sentinel.hosts"
        "problem" "has an entry that is not host:port"
        "remedy" "Write each as sentinel.example.com:26379") }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.externalRedis.notInUse" }}
  {{- $values := .argocd.values.externalRedis }}
  {{- $settings := pick $values "host" "username" "password" "existingSecret" }}
  {{- $_ := set $settings "sentinel.hosts" $values.sentinel.hosts }}
  {{- $_ := set $settings "tls.enabled" (and $values.tls.enabled (not .argocd.redis.outside)) }}
  {{- range $name, $value := $settings }}
    {{- if and $value (or $values.host $values.sentinel.hosts) }}
      {{- include "argocd.warn" (dict "id" "ignored-with-own-redis" "root" $ "key" (print "externalRedis." $name)
        "problem" "is ignored while the release runs a Redis of its own"
        "remedy" "Set redis.enabled and redis-ha.enabled to false, or remove this") }}
    {{- else if $value }}
      {{- include "argocd.warn" (dict "id" "incomplete" "root" $ "key" (print "externalRedis." $name)
        "problem" "is ignored without externalRedis.host or externalRedis.sentinel.hosts"
        "remedy" "Set one of those, with redis.enabled false, or remove this") }}
    {{- end }}
  {{- end }}
{{- end }}
