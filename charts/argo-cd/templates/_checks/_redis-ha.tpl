{{- define "argocd.checks.redisHA" }}
  {{- $account := (index .argocd.values "redis-ha").serviceAccount }}
  {{- include "argocd.warn.when" (list .
    (lt (int .values.replicas) 3)
      ".replicas is below 3, so the Sentinels have no majority when a pod is lost. Set 3, or use the single Redis."
    (not (or $account.create $account.name))
      ".serviceAccount.create is ignored without a name, since Redis never runs as `default`. Set redis-ha.serviceAccount.name.") }}
  {{- include "argocd.refuse.when" (list . (not (regexMatch `^[-.\w]+$` .values.redis.masterGroupName))
    ".redis.masterGroupName is not a name that Sentinel accepts. Use letters, digits, '-', '_' and '.'.") }}
  {{- range $name, $given := .values.redis.config }}
    {{- include "argocd.warn.when" (list $ (include "argocd.redisHA.isOwnDirective" $name)
      (printf ".redis.config.%s is ignored: the chart sets the port, the password (redis-ha.existingSecret) and the replication. Remove it." $name)) }}
    {{- range ternary $given (list $given) (kindIs "slice" $given) }}
      {{- include "argocd.refuse.when" (list $ (or (kindIs "map" .) (regexMatch `\s` $name) (regexMatch `[\r\n]` (include "argocd.text" . | trim)))
        (printf ".redis.config.%s must be one directive on one line. Use a list to repeat it." $name)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.haproxy" }}
  {{- range $side, $time := .values.timeout }}
    {{- include "argocd.refuse.when" (list $ (not (regexMatch `^\d+(us|ms|s|m|h|d)?$` $time))
      (printf ".timeout.%s is not a time that HAProxy accepts. Give one number and unit, such as 330s or 6m." $side)) }}
  {{- end }}
{{- end }}
