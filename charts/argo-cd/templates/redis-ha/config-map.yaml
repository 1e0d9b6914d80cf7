{{- include "argocd.render" (list . "redis-ha" "argocd.redisHA.configMap") }}

{{- define "argocd.redisHA.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ toJson .names.config }}
data: {{ include "argocd.redisHA.files" . }}
{{- end }}

{{- /* The scripts and the fixed part of the configuration, as JSON. configure.sh adds what only the running pod knows. */}}
{{- define "argocd.redisHA.files" }}
  {{- $files := dict "redis.conf" (include "argocd.redisHA.redisConf" .) }}
  {{- range $path, $_ := .root.Files.Glob "files/redis-ha/*.sh" }}{{ $_ := set $files (base $path) ($.root.Files.Get $path | replace "\r\n" "\n") }}{{ end }}
  {{- toJson $files }}
{{- end }}

{{- define "argocd.redisHA.redisConf" -}}
dir /data
protected-mode no
maxmemory-policy volatile-lru
repl-diskless-sync-delay 0
{{ range $name, $given := .values.redis.config }}
  {{- if has (lower $name) (list "port" "requirepass" "masterauth" "replicaof" "slaveof" "replica-announce-ip" "replica-announce-port") }}
    {{- include "argocd.warn" (list $.root (printf "redis-ha.redis.config.%s is ignored: the chart sets the port, the password (redis-ha.existingSecret) and the replication. Remove it." $name)) }}
  {{- else if not (kindIs "invalid" $given) }}
    {{- range ternary $given (list $given) (kindIs "slice" $given) }}
      {{- /* YAML reads Redis's yes and no as booleans. */}}
      {{- $text := include "argocd.text" . | trim | default `""` }}
      {{- if kindIs "bool" . }}{{ $text = ternary "yes" "no" . }}{{ end }}
      {{- if or (kindIs "map" .) (regexMatch `\s` $name) (regexMatch `[\r\n]` $text) }}
        {{- include "argocd.refuse" (list $.root (printf "redis-ha.redis.config.%s must be one directive on one line. Use a list to repeat it." $name)) }}
      {{- end }}
      {{- print $name " " $text "\n" }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
