{{/* Settings of a Redis that is not the one in use, or of an external one that could not be reached. */}}
{{- define "argocd.checks.redis" }}
  {{- $redis := .argocd.redis }}
  {{- $single := .argocd.values.redis }}
  {{- $controller := .argocd.components.controller }}
  {{- $told := or (include "argocd.setting.sources" (list $controller "--redis" "REDIS_SERVER") | fromJson) (include "argocd.setting.sources" (list $controller "--sentinel" "REDIS_SENTINEL_HOSTS") | fromJson) }}
  {{- include "argocd.warn.when" (list .
    (and (eq $redis.mode "unmanaged") .argocd.values.configs.params.create (not $told))
      "redis.enabled is false and no other Redis is named, so Argo CD has no cache. Set externalRedis.host or redis-ha.enabled."
    (and (eq $redis.mode "single") $single.metrics.enabled (not $single.exporter.enabled) (not $single.extraContainers))
      "redis.metrics.enabled makes a Service with nothing behind it. Set redis.exporter.enabled to true.") }}
  {{- range $key, $value := merge (dict "exporter" $single.exporter.enabled "pdb" $single.pdb.enabled) (pick $single "resources" "extraArgs" "nodeSelector" "tolerations" "affinity" "priorityClassName") }}
    {{- if and $value (eq $redis.mode "haproxy" "sentinel") }}{{ include "argocd.warn" (list $ (printf "redis.%s is ignored while redis-ha.enabled is true. Set it under redis-ha." $key)) }}{{ end }}
  {{- end }}
  {{- include "argocd.checks.externalRedis" (dict "argocd" .argocd "key" "externalRedis" "values" .argocd.values.externalRedis) }}
{{- end }}

{{- define "argocd.checks.externalRedis" }}
  {{- $redis := .argocd.redis }}
  {{- $values := .values }}
  {{- $tls := $values.tls }}
  {{- if eq $redis.mode "external" }}
    {{- $address := regexMatch `/|^[^:]+:\d+$` $values.host }}
    {{- include "argocd.warn.when" (list .
      $address ".host has a scheme or a port, so Argo CD will not find it. Give the bare name, and set externalRedis.port."
      (and (not $address) $values.host $values.sentinel.hosts) ".host is ignored, because externalRedis.sentinel.hosts wins. Remove one of them.") }}
    {{- range $values.sentinel.hosts }}
      {{- include "argocd.refuse.when" (list $ (not (regexMatch `^[^/]+:\d+$` .)) ".sentinel.hosts has an entry that is not host:port. Write each as sentinel.example.com:26379.") }}
    {{- end }}
    {{- range $key, $value := pick $values "username" "password" "secretAnnotations" }}
      {{- include "argocd.warn.when" (list $ (and $value $values.existingSecret) (printf ".%s is ignored, because the credentials come from externalRedis.existingSecret. Remove one of them." $key)) }}
    {{- end }}
  {{- else }}
    {{- $why := "without externalRedis.host or externalRedis.sentinel.hosts. Set one of those, with redis.enabled false" }}
    {{- if or $values.host $values.sentinel.hosts }}{{ $why = "while the release runs a Redis of its own. Set redis.enabled and redis-ha.enabled to false" }}{{ end }}
    {{- range $key, $value := merge (dict "sentinel.hosts" $values.sentinel.hosts "tls.enabled" (and $tls.enabled (not $redis.outside))) (pick $values "host" "username" "password" "existingSecret") }}
      {{- if $value }}{{ include "argocd.warn" (list $ (printf ".%s is ignored %s, or remove this." $key $why)) }}{{ end }}
    {{- end }}
  {{- end }}

  {{- range list
    (list "existingSecretUsernameKey" (ne $values.existingSecretUsernameKey "redis-username") "existingSecret" $values.existingSecret)
    (list "existingSecretPasswordKey" (ne $values.existingSecretPasswordKey "redis-password") "existingSecret" $values.existingSecret)
    (list "sentinel.master" $values.sentinel.master "sentinel.hosts" $values.sentinel.hosts)
    (list "tls.existingSecret" $tls.existingSecret "tls.enabled" $tls.enabled)
    (list "tls.insecureSkipVerify" $tls.insecureSkipVerify "tls.enabled" $tls.enabled)
    (list "tls.caKey" (and $tls.caKey (ne $tls.caKey "ca.crt")) "tls.existingSecret" $tls.existingSecret) }}
    {{- if and (index . 1) (not (last .)) }}{{ include "argocd.warn" (list $ (printf ".%s is ignored without externalRedis.%s. Set that, or remove this." (first .) (index . 2))) }}{{ end }}
  {{- end }}
  {{- include "argocd.refuse.when" (list . (and $redis.outside $tls.enabled (or $tls.certKey $tls.keyKey) (not (and $tls.certKey $tls.keyKey $tls.existingSecret)))
    ".tls: a client certificate needs existingSecret, certKey and keyKey. Set all three.") }}
{{- end }}
