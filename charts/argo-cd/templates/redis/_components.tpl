{{/* Keeps the choice of Redis as .argocd.redis, with the params and cliNames that follow from it, and readies the components that it needs. */}}
{{- define "argocd.redis" }}
  {{- $redis := include "argocd.redis.choice" . | fromJson }}
  {{- $components := .argocd.components }}
  {{- $single := set $components.redis "enabled" (eq $redis.mode "single") }}
  {{- $_ := set .argocd "redis" (set $redis "outside" (eq $redis.mode "external" "unmanaged")) }}
  {{- $_ := set $redis "params" (dict "redis.server" (or $redis.server nil) "redis.sentinel.hosts" (or (join "," $redis.sentinels) nil) "redis.sentinel.master" (or $redis.group nil)) }}
  {{- if $single.enabled }}
    {{- include "argocd.redis.pod" $single }}
    {{- $_ := set $single.values "automountServiceAccountToken" false }}
    {{- $_ := set $single "serviceAccountName" (include "argocd.redis.serviceAccountName" .) }}
    {{- $_ := set $single "metricsPodSelector" (include "argocd.metrics.selector" $single | fromJson) }}
    {{- $_ := set $single "exportsMetrics" $single.values.exporter.enabled }}
  {{- else if not $redis.outside }}
    {{- include "argocd.redisHA.components" . }}
  {{- end }}
  {{- $_ := set $redis "cliNames" (dict "ARGOCD_REDIS_NAME" (get $components "redis-ha" | default $single).nameLabel) }}
  {{- with get $components "redis-ha.haproxy" }}{{ $_ := set $redis.cliNames "ARGOCD_REDIS_HAPROXY_NAME" .nameLabel }}{{ end }}
{{- end }}

{{/* Readies a pod that runs Redis. Its account may create Secrets, so that is never `default`, and no container inherits its token. */}}
{{- define "argocd.redis.pod" }}
  {{- if not .values.serviceAccount.name }}{{ $_ := set .values "serviceAccount" (set (omit .values.serviceAccount) "create" true) }}{{ end }}
  {{- if eq .argocd.redis.password "generated" }}
    {{- $pullSecrets := .argocd.values.redisSecretInit.imagePullSecrets | default .argocd.values.global.imagePullSecrets }}
    {{- $_ := set .values "imagePullSecrets" (concat .values.imagePullSecrets $pullSecrets | uniq) }}
    {{- $_ := set .values "automountServiceAccountToken" false }}
  {{- end }}
{{- end }}
