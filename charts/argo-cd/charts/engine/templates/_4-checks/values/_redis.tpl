{{/* No Redis at all, or settings of the single Redis while it is not the one in use. */}}
{{- define "argocd.checks.redis" }}
  {{- $mode := .argocd.redis.mode }}
  {{- if and (eq $mode "unmanaged") .argocd.values.configs.params.create }}
    {{- $controller := .argocd.components.controller }}
    {{- $server := dict "component" $controller "flag" "--redis" "variable" "REDIS_SERVER" }}
    {{- $sentinels := dict "component" $controller "flag" "--sentinel" "variable" "REDIS_SENTINEL_HOSTS" }}
    {{- $hasServer := include "argocd.setting.sources" $server | fromJson }}
    {{- $hasSentinels := include "argocd.setting.sources" $sentinels | fromJson }}
    {{- if not (or $hasServer $hasSentinels) }}
      {{- include "argocd.warn" (dict "id" "no-cache" "root" . "key" "redis.enabled"
        "problem" "is false and no other Redis is named, so Argo CD has no cache"
        "remedy" "Set externalRedis.host or redis-ha.enabled") }}
    {{- end }}
  {{- end }}

  {{- $single := .argocd.values.redis }}
  {{- if and (eq $mode "single") $single.metrics.enabled (not $single.exporter.enabled) (not $single.extraContainers) }}
    {{- include "argocd.warn" (dict "id" "no-exporter" "root" . "key" "redis.metrics.enabled"
      "problem" "makes a Service with nothing behind it"
      "remedy" "Set redis.exporter.enabled to true") }}
  {{- end }}
  {{- if and (eq $mode "single") $single.exporter.enabled }}
    {{- include "argocd.checks.exporterTag" (dict "root" . "key" "redis.exporter.image.tag"
      "tag" $single.exporter.image.tag) }}
  {{- end }}
  {{- if and (eq $mode "single") $single.existingSecret (ne $single.existingSecret .argocd.redis.secret) }}
    {{- include "argocd.warn" (dict "id" "overridden" "root" . "key" "redis.existingSecret"
      "problem" "is ignored while redisSecretInit makes the password"
      "remedy" "Set redisSecretInit.enabled to false") }}
  {{- else if and .argocd.redis.outside $single.existingSecret }}
    {{- include "argocd.warn" (dict "id" "no-redis" "root" . "key" "redis.existingSecret"
      "problem" "is ignored while redis.enabled is false"
      "remedy" "Set externalRedis.existingSecret") }}
  {{- end }}
  {{- range $key, $value := ternary .argocd.changed dict (not (empty .argocd.redis.ha)) }}
    {{- $name := regexFind `^redis\.\w+` $key | trimPrefix "redis." }}
    {{- if or (not $value) (eq $name "" "tls") }}{{ continue }}{{ end }}
    {{- $section := get $single $name }}
    {{- /* What is off would have no effect on the single Redis either. */}}
    {{- if not (and (kindIs "map" $section) (deepEqual $section.enabled false)) }}
      {{- include "argocd.warn" (dict "id" "ignored-with-redis-ha" "root" $ "key" (print "redis." $name)
        "problem" "is ignored while redis-ha.enabled is true"
        "remedy" "Set it under redis-ha, or remove it") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key tag): the switch that closes /scrape came with v1.83.0. */}}
{{- define "argocd.checks.exporterTag" }}
  {{- if regexMatch `^v(0\.|1\.([0-7]?\d|8[0-2])\.)` .tag }}
    {{- include "argocd.warn" (dict "id" "old-version" "root" .root "key" .key
      "problem" (printf "is %s, whose /scrape hands the Redis password to any address that a caller names" .tag)
      "remedy" "Remove it, or set v1.83.0 or later") }}
  {{- end }}
{{- end }}
