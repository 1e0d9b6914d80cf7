{{- /* No object: only the errors and warnings about which Redis is used. */}}
{{- include "argocd.init" . }}
{{- $redis := .argocd.redis }}
{{- $values := .argocd.values }}
{{- $external := $values.externalRedis }}
{{- $tls := $external.tls }}
{{- $warnings := list }}

{{- if ne $redis.mode "external" }}
  {{- $why := "without externalRedis.host or externalRedis.sentinel.hosts. Set one of those, with redis.enabled false" }}
  {{- if and (not $redis.outside) (or $external.host $external.sentinel.hosts) }}
    {{- $why = "while the release runs a Redis of its own. Set redis.enabled and redis-ha.enabled to false" }}
  {{- end }}
  {{- $given := merge (dict "sentinel.hosts" $external.sentinel.hosts "tls.enabled" (and $tls.enabled (not $redis.outside))) (pick $external "host" "username" "password" "existingSecret") }}
  {{- range $key, $value := $given }}
    {{- if $value }}{{ $warnings = append $warnings (printf "externalRedis.%s is ignored %s, or remove this." $key $why) }}{{ end }}
  {{- end }}
{{- else }}
  {{- if regexMatch `/|^[^:]+:\d+$` $external.host }}
    {{- $warnings = append $warnings "externalRedis.host has a scheme or a port, so Argo CD will not find it. Give the bare name, and set externalRedis.port." }}
  {{- else if and $external.host $external.sentinel.hosts }}
    {{- $warnings = append $warnings "externalRedis.host is ignored, because externalRedis.sentinel.hosts wins. Remove one of them." }}
  {{- end }}
  {{- range $external.sentinel.hosts }}
    {{- if not (regexMatch `^[^/]+:\d+$` .) }}
      {{- include "argocd.refuse" (list $ "externalRedis.sentinel.hosts has an entry that is not host:port. Write each as sentinel.example.com:26379.") }}
    {{- end }}
  {{- end }}
  {{- range $key, $value := pick $external "username" "password" "secretAnnotations" }}
    {{- if and $value $external.existingSecret }}
      {{- $warnings = append $warnings (printf "externalRedis.%s is ignored, because the credentials come from externalRedis.existingSecret. Remove one of them." $key) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- range list
  (list "existingSecretUsernameKey" (ne $external.existingSecretUsernameKey "redis-username") "existingSecret" $external.existingSecret)
  (list "existingSecretPasswordKey" (ne $external.existingSecretPasswordKey "redis-password") "existingSecret" $external.existingSecret)
  (list "sentinel.master" $external.sentinel.master "sentinel.hosts" $external.sentinel.hosts)
  (list "tls.existingSecret" $tls.existingSecret "tls.enabled" $tls.enabled)
  (list "tls.insecureSkipVerify" $tls.insecureSkipVerify "tls.enabled" $tls.enabled)
  (list "tls.caKey" (and $tls.caKey (ne $tls.caKey "ca.crt")) "tls.existingSecret" $tls.existingSecret) }}
  {{- if and (index . 1) (not (last .)) }}
    {{- $warnings = append $warnings (printf "externalRedis.%s is ignored without externalRedis.%s. Set that, or remove this." (first .) (index . 2)) }}
  {{- end }}
{{- end }}
{{- if and $redis.outside $tls.enabled (or $tls.certKey $tls.keyKey) (not (and $tls.certKey $tls.keyKey $tls.existingSecret)) }}
  {{- include "argocd.refuse" (list $ "externalRedis.tls: a client certificate needs existingSecret, certKey and keyKey. Set all three.") }}
{{- end }}

{{- $client := .argocd.components.controller }}
{{- $told := print (include "argocd.setting.sources" (list $client "--redis" "REDIS_SERVER")) (include "argocd.setting.sources" (list $client "--sentinel" "REDIS_SENTINEL_HOSTS")) }}
{{- if and (eq $redis.mode "unmanaged") $values.configs.params.create (eq $told "{}{}") }}
  {{- $warnings = append $warnings "redis.enabled is false and no other Redis is named, so Argo CD has no cache. Set externalRedis.host or redis-ha.enabled." }}
{{- end }}

{{- with $values.redis }}
  {{- if eq $redis.mode "single" }}
    {{- if and .metrics.enabled (not .exporter.enabled) (not .extraContainers) }}
      {{- $warnings = append $warnings "redis.metrics.enabled makes a Service with nothing behind it. Set redis.exporter.enabled to true." }}
    {{- end }}
  {{- else if not $redis.outside }}
    {{- range $key, $value := merge (dict "exporter" .exporter.enabled "pdb" .pdb.enabled) (pick . "resources" "extraArgs" "nodeSelector" "tolerations" "affinity" "priorityClassName") }}
      {{- if $value }}{{ $warnings = append $warnings (printf "redis.%s is ignored while redis-ha.enabled is true. Set it under redis-ha." $key) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- range $warnings }}{{ include "argocd.warn" (list $ .) }}{{ end }}
