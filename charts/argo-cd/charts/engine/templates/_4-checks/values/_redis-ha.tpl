{{- define "argocd.checks.redisHA" }}
  {{- include "argocd.checks.redisHA.affinity" . }}
  {{- if lt (int .values.replicas) 3 }}
    {{- include "argocd.warn" (dict "id" "no-majority" "component" . "key" "replicas"
      "problem" "is below 3, so the Sentinels have no majority when a pod is lost"
      "remedy" "Set 3, or use the single Redis") }}
  {{- end }}
  {{- if .values.exporter.enabled }}
    {{- include "argocd.checks.exporterTag" (dict "root" .root "key" "redis-ha.exporter.tag"
      "tag" .values.exporter.tag) }}
  {{- end }}
  {{- if and .values.sentinel.auth (not .argocd.redis.sentinelPassword) }}
    {{- include "argocd.refuse" (dict "component" . "key" "sentinel.auth"
      "problem" "finds no password, since redis-ha.auth is false"
      "remedy" "Put a password in a Secret, and name the Secret in redis-ha.sentinel.existingSecret") }}
  {{- end }}
  {{- $account := (index .argocd.values "redis-ha").serviceAccount }}
  {{- if not (or $account.create $account.name) }}
    {{- include "argocd.warn" (dict "id" "no-name" "component" . "key" "serviceAccount.create"
      "problem" "is ignored without a name, since Redis never runs as `default`"
      "remedy" "Set redis-ha.serviceAccount.name") }}
  {{- end }}
  {{- if not (regexMatch `^[-.\w]+$` (include "argocd.withoutPlaceholders" .values.redis.masterGroupName)) }}
    {{- include "argocd.refuse" (dict "component" . "key" "redis.masterGroupName"
      "problem" "is not a name that Sentinel accepts"
      "remedy" "Use letters, digits, '-', '_' and '.'") }}
  {{- end }}

  {{- range $command := .values.redis.disableCommands }}
    {{- if not (regexMatch `^[-.\w]+$` $command) }}
      {{- include "argocd.refuse" (dict "component" $ "key" "redis.disableCommands"
        "problem" (printf "has %q, which is not one command" $command)
        "remedy" "Give each its own entry, as in [FLUSHDB, FLUSHALL]") }}
    {{- else if include "argocd.redisHA.isNeededCommand" $command }}
      {{- include "argocd.warn" (dict "id" "needed-command" "about" (upper $command)
        "component" $ "key" "redis.disableCommands"
        "problem" (printf "has %s, which stays enabled because replication or failover needs it" (upper $command))
        "remedy" "Remove it") }}
    {{- end }}
  {{- end }}

  {{- range $name, $given := .values.redis.config }}
    {{- $key := print "redis.config." $name }}
    {{- if include "argocd.redisHA.isOwnDirective" $name }}
      {{- include "argocd.warn" (dict "id" "set-by-chart" "component" $ "key" $key
        "problem" "is ignored: the chart sets the port, the password (redis-ha.existingSecret) and the replication"
        "remedy" "Remove it") }}
    {{- end }}
    {{- range $value := ternary $given (list $given) (kindIs "slice" $given) }}
      {{- $text := include "argocd.text" $value | trim }}
      {{- if or (kindIs "map" $value) (regexMatch `\s` $name) (regexMatch `[\r\n]` $text) }}
        {{- include "argocd.refuse" (dict "component" $ "key" $key
          "problem" "must be one directive on one line"
          "remedy" "Use a list to repeat it") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.haproxy" }}
  {{- include "argocd.checks.redisHA.affinity" . }}
  {{- range $side, $time := .values.timeout }}
    {{- if not (or (regexMatch `^\d+(us|ms|s|m|h|d)?$` $time) (include "argocd.hasPlaceholder" $time)) }}
      {{- include "argocd.refuse" (dict "component" $ "key" (print "timeout." $side)
        "problem" "is not a time that HAProxy accepts"
        "remedy" "Give one number and unit, such as 330s or 6m") }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.redisHA.affinity" }}
  {{- if and .values.affinity .values.affinity.Error }}
    {{- include "argocd.refuse" (dict "component" . "key" "affinity"
      "problem" "is not valid YAML"
      "remedy" "Write it as a map, in Kubernetes' form") }}
  {{- end }}
{{- end }}
