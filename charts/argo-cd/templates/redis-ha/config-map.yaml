{{- include "argocd.render" (list . "redis-ha" "argocd.redisHA.configMap") }}

{{- define "argocd.redisHA.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ toJson .names.config }}}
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
  {{- if or (kindIs "invalid" $given) (include "argocd.redisHA.isOwnDirective" $name) }}{{ continue }}{{ end }}
  {{- range ternary $given (list $given) (kindIs "slice" $given) }}
    {{- /* YAML reads Redis's yes and no as booleans. */}}
    {{- print $name " " (ternary (ternary "yes" "no" (deepEqual . true)) (include "argocd.text" . | trim | default `""`) (kindIs "bool" .)) "\n" }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "argocd.redisHA.isOwnDirective" }}
  {{- if eq (lower .) "port" "requirepass" "masterauth" "replicaof" "slaveof" "replica-announce-ip" "replica-announce-port" }}true{{ end }}
{{- end }}
