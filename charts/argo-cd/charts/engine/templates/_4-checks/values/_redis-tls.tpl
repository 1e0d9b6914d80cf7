{{/* TLS to the release's own Redis that is not in use, or that could not work. */}}
{{- define "argocd.checks.redisTLS" }}
  {{- $tls := .argocd.values.redis.tls }}
  {{- if .argocd.redis.tls }}
    {{- include "argocd.checks.redisTLS.inUse" . }}
  {{- else if $tls.enabled }}
    {{- include "argocd.warn" (dict "id" "no-redis" "root" . "key" "redis.tls.enabled"
      "problem" "is ignored while the release runs no Redis of its own"
      "remedy" "Set externalRedis.tls") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.redisTLS.inUse" }}
  {{- if not .argocd.redis.tls.secretName }}
    {{- include "argocd.refuse" (dict "root" . "key" "redis.tls.secretName"
      "problem" "is required while redis.tls.enabled is true"
      "remedy" "Name the Secret that holds Redis's certificate and key") }}
  {{- end }}
  {{- if eq .argocd.redis.mode "sentinel" }}
    {{- include "argocd.refuse" (dict "root" . "key" "redis.tls.enabled"
      "problem" "needs HAProxy: the Sentinels give Argo CD an IP address, which it would not find in the certificate"
      "remedy" "Set redis-ha.haproxy.enabled to true") }}
  {{- end }}

  {{- with $redis := get .argocd.components "redis-ha" }}
    {{- $args := include "argocd.redis.tls.args" (dict "component" $redis "port" 6379) | fromYamlArray }}
    {{- range $name, $value := $redis.values.redis.config }}
      {{- if and (hasPrefix "tls-" (lower $name)) (has (print "--" (lower $name)) $args) }}
        {{- include "argocd.warn" (dict "id" "set-by-chart" "component" $redis "key" (print "redis.config." $name)
          "problem" "is ignored, because redis.tls sets it"
          "remedy" "Remove it") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
