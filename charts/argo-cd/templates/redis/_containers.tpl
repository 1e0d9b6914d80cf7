{{/*
(dict component port answers): a probe's handler, as JSON, that wants one of those answers to PING. Nothing verifies the
Redis of its own pod, or a new authority in the Secret would fail all running pods at once.
*/}}
{{- define "argocd.redis.ping" }}
  {{- $login := `[ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"` }}
  {{- $options := print "-p " (include "argocd.text" .port) }}
  {{- if .component.argocd.redis.tls }}{{ $options = print $options " --tls --insecure" }}{{ end }}
  {{- $ping := printf "redis-cli %s ping | grep -qE '^(%s)'" $options .answers }}
  {{- $script := print (include "argocd.script.shielded" $login) $ping }}
  {{- dict "exec" (dict "command" (list "sh" "-c" $script)) | toJson }}
{{- end }}

{{/* (dict component name values): the exporter's container. `values` has the keys of redis.exporter. */}}
{{- define "argocd.redis.exporter" }}
{{- $root := .component.root }}
{{- $port := .component.ports.metrics }}
{{- $builtIn := include "argocd.redis.exporter.env" .component | fromYamlArray }}
{{- $env := concat $builtIn $root.argocd.values.global.env .values.env }}
{{- $expanded := include "argocd.expand" (dict "root" $root "value" $env) | fromJsonArray }}
{{- $probe := dict "httpGet" (dict "path" "/metrics" "port" $port) }}
- name: {{ .name }}
  {{- include "argocd.container" (dict "root" $root "image" .values.image
    "resources" .values.resources "securityContext" .values.containerSecurityContext) | nindent 2 }}
  env: {{ include "argocd.lastWins" (dict "by" "name" "entries" $expanded) }}
  ports:
    - {name: metrics, containerPort: {{ toJson $port }}}
  {{- include "argocd.probes" (dict "values" .values "handler" $probe) | nindent 2 }}
{{- end }}

{{- define "argocd.redis.exporter.env" }}
{{- if .argocd.redis.tls }}
- name: REDIS_ADDR
  value: rediss://localhost:{{ .ports.redis }}
{{- /* The connection stays in the pod, and the certificate need not name localhost. */}}
- name: REDIS_EXPORTER_SKIP_TLS_VERIFICATION
  value: "true"
{{- else }}
- name: REDIS_ADDR
  value: redis://localhost:{{ .ports.redis }}
{{- end }}
- name: REDIS_EXPORTER_WEB_LISTEN_ADDRESS
  value: 0.0.0.0:{{ .ports.metrics }}
{{- /* /scrape would log in, with our password, to any address that a caller names. */}}
- name: REDIS_EXPORTER_DISABLE_SCRAPE_ENDPOINT
  value: "true"
{{- include "argocd.redis.passwordEnv" . }}
{{- end }}
