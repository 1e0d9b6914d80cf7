{{- include "argocd.init" . }}
{{- $redis := get .argocd.components "redis-ha" }}
{{- if $redis }}
  {{- include "argocd.object" (dict "component" $redis "target" "configMap"
    "manifest" (include "argocd.redisHA.configMap" $redis)) }}
{{- end }}

{{- define "argocd.redisHA.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ toJson .argocd.redis.ha.config }}
data: {{ include "argocd.redisHA.files" . }}
{{- end }}

{{- /* The scripts and the fixed part of the configuration, as JSON. configure.sh adds what only the pod knows. */}}
{{- define "argocd.redisHA.files" }}
  {{- $files := dict "redis.conf" (include "argocd.redisHA.redisConf" .) }}
  {{- range $path, $_ := .root.Files.Glob "files/redis-ha/*.sh" }}
    {{- $_ := set $files (base $path) ($.root.Files.Get $path | replace "\r\n" "\n") }}
  {{- end }}
  {{- toJson $files }}
{{- end }}

{{- define "argocd.redisHA.redisConf" -}}
dir /data
protected-mode no
maxmemory-policy volatile-lru
repl-diskless-sync-delay 0
{{ range $name, $given := .values.redis.config }}
  {{- if or (kindIs "invalid" $given) (include "argocd.redisHA.isOwnDirective" $name) }}{{ continue }}{{ end }}
  {{- range $value := ternary $given (list $given) (kindIs "slice" $given) }}
    {{- /* YAML reads Redis's yes and no as booleans. */}}
    {{- if kindIs "bool" $value }}{{ $value = ternary "yes" "no" $value }}{{ end }}
    {{- printf "%s %s\n" $name (include "argocd.text" $value | trim | default `""`) }}
  {{- end }}
{{- end }}
{{- end }}

{{- /* Takes the name of a directive. Not empty if the chart must set it. */}}
{{- define "argocd.redisHA.isOwnDirective" }}
  {{- $own := list "port" "requirepass" "masterauth" "replicaof" "slaveof"
    "replica-announce-ip" "replica-announce-port" }}
  {{- if has (lower .) $own }}true{{ end }}
{{- end }}
