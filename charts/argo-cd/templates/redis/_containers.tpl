{{/* (list port answers): a probe's handler, as JSON, that wants one of those answers to PING. */}}
{{- define "argocd.redis.ping" }}
  {{- $script := printf `[ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"; redis-cli -p %d ping | grep -qE '^(%s)'` (first . | int) (last .) }}
  {{- dict "exec" (dict "command" (list "sh" "-c" $script)) | toJson }}
{{- end }}

{{/* (dict component name values ports env): the exporter's container. */}}
{{- define "argocd.redis.exporter" }}
{{- $root := .component.root }}
{{- $addresses := list (dict "name" "REDIS_ADDR" "value" (printf "redis://localhost:%d" (int .ports.redis)))
  (dict "name" "REDIS_EXPORTER_WEB_LISTEN_ADDRESS" "value" (printf "0.0.0.0:%d" (int .ports.metrics))) }}
{{- $env := concat $addresses (include "argocd.redis.passwordEnv" .component | fromYamlArray) $root.argocd.values.global.env .env }}
- name: {{ .name }}
  {{- include "argocd.container" (list $root .values) | nindent 2 }}
  env: {{ include "argocd.merge.lastWins" (list "name" (include "argocd.tpl" (list $root $env) | fromJsonArray)) }}
  ports: [{name: metrics, containerPort: {{ toJson .ports.metrics }}}]
  {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/metrics" "port" .ports.metrics))) | indent 2 }}
{{- end }}
