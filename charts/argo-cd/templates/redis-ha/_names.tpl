{{/*
The names of Redis HA, as JSON; it needs no argocd.init. They are those of existing releases, which follow the release's
name and not the chart's. Only a name that would be too long for the StatefulSet's pods is shortened.
*/}}
{{- define "argocd.redisHA.names" }}
  {{- $values := index ((.argocd).values | default .Values) "redis-ha" }}
  {{- $app := $values.nameOverride | default "redis-ha" | toString }}
  {{- $base := $values.fullnameOverride | default (ternary .Release.Name (print .Release.Name "-" $app) (contains $app .Release.Name)) | toString }}
  {{- if gt (len $base) 45 }}{{ $base = printf "%s-%s-redis-ha" (trunc 30 $base | trimSuffix "-") (sha256sum $base | trunc 5) }}{{ end }}
  {{- $members := list }}
  {{- $sentinels := list }}
  {{- range until ($values.replicas | default 3 | int) }}
    {{- $members = append $members (print $base "-announce-" .) }}
    {{- $sentinels = append $sentinels (print (last $members) ":26379") }}
  {{- end }}
  {{- dict "app" $app "base" $base "server" (print $base "-server") "haproxy" (print $base "-haproxy") "config" (print $base "-config")
    "members" $members "sentinels" $sentinels | toJson }}
{{- end }}
