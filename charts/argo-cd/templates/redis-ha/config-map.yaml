{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha/configMap")) }}

{{- define "argocd.build.redisHA.configMap" }}
  {{- include "argocd.object" (dict "component" . "target" "configMap"
    "manifest" (include "argocd.redisHA.configMap" .)) }}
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
  {{- range $path, $_ := .root.Subcharts.engine.Files.Glob "files/redis-ha/*.sh" }}
    {{- $_ := set $files (base $path) (include "argocd.script" (dict "root" $.root "path" $path)) }}
  {{- end }}
  {{- toJson $files }}
{{- end }}

{{- define "argocd.redisHA.redisConf" -}}
dir /data
protected-mode no
{{- /* Argo CD keeps revoked sessions here, as entries that expire. Any other policy may drop one. */}}
maxmemory-policy noeviction
repl-diskless-sync-delay 0
rdb-del-sync-files yes
{{- /* A primary that has no password yet refuses one, unless it comes with the name of the user. */}}
masteruser default
{{- range $command := include "argocd.redisHA.disabledCommands" . | fromYamlArray }}
rename-command {{ $command }} ""
{{- end }}
{{ range $name, $given := .values.redis.config }}
  {{- if or (kindIs "invalid" $given) (include "argocd.redisHA.isOwnDirective" $name) }}{{ continue }}{{ end }}
  {{- range $value := ternary $given (list $given) (kindIs "slice" $given) }}
    {{- /* YAML reads Redis's yes and no as booleans. */}}
    {{- if kindIs "bool" $value }}{{ $value = ternary "yes" "no" $value }}{{ end }}
    {{- printf "%s %s\n" $name (include "argocd.text" $value | trim | default `""`) }}
  {{- end }}
{{- end }}
{{- end }}

{{- /* Redis exits if it is told to rename a command twice, so the user's own `rename-command` wins. */}}
{{- define "argocd.redisHA.disabledCommands" }}
{{- $ownSettings := print (get .values.redis.config "rename-command") " " .values.extraArgs }}
{{- $renamed := regexFindAll `[-.\w]+` (upper $ownSettings) -1 }}
{{- range $command := join " " .values.redis.disableCommands | upper | splitList " " | compact | uniq }}
{{- if not (or (has $command $renamed) (include "argocd.redisHA.isNeededCommand" $command)) }}
- {{ toJson $command }}
{{- end }}
{{- end }}
{{- end }}

{{- /* Takes the name of a command. Not empty if replication, Sentinel, HAProxy or a script sends it. */}}
{{- define "argocd.redisHA.isNeededCommand" }}
  {{- $needed := list "AUTH" "CLIENT" "CONFIG" "EXEC" "INFO" "MULTI" "PING" "PSYNC" "PUBLISH" "REPLCONF" "REPLICAOF"
    "SELECT" "SLAVEOF" "SUBSCRIBE" }}
  {{- if has (upper .) $needed }}true{{ end }}
{{- end }}

{{- /* Takes the name of a directive. Not empty if the chart must set it. */}}
{{- define "argocd.redisHA.isOwnDirective" }}
  {{- $own := list "port" "requirepass" "masterauth" "replicaof" "slaveof"
    "replica-announce-ip" "replica-announce-port" }}
  {{- if has (lower .) $own }}true{{ end }}
{{- end }}
