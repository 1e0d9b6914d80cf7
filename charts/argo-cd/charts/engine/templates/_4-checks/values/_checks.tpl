{{/* Takes the root context, and checks what only the values show. A check of an object belongs in ../objects. */}}
{{- define "argocd.checks.values" }}
  {{- include "argocd.checks.credentials" . }}
  {{- if .argocd.values.configs.cm.create }}{{ include "argocd.checks.login" . }}{{ end }}
  {{- if .argocd.sizing }}{{ include "argocd.checks.sizing" . }}{{ end }}
  {{- include "argocd.checks.networkPolicies" . }}
  {{- include "argocd.checks.namespaces" . }}
  {{- include "argocd.checks.needs" . }}
  {{- include "argocd.checks.spellings" . }}
  {{- include "argocd.checks.setup" . }}
  {{- include "argocd.checks.unmigrated" . }}
  {{- include "argocd.checks.bootstrap" . }}
  {{- include "argocd.checks.teams" . }}
  {{- include "argocd.checks.spokes" . }}
  {{- include "argocd.checks.tokens" . }}
  {{- include "argocd.checks.core" . }}
  {{- include "argocd.checks.newSwitches" . }}
  {{- range $key, $value := .argocd.changed }}
    {{- include "argocd.checks.pem" (dict "root" $ "key" $key "value" $value) }}
  {{- end }}
  {{- include "argocd.checks.redis" . }}
  {{- include "argocd.checks.redisTLS" . }}
  {{- include "argocd.checks.externalRedis" . }}

  {{- $components := .argocd.components }}
  {{- range $components }}
    {{- if .enabled }}
      {{- include "argocd.checks.podLabels" . }}
    {{- end }}
    {{- if and .enabled (not .traits.isHook) }}
      {{- include "argocd.checks.overridden" . }}
      {{- include "argocd.checks.strategy" . }}
      {{- include "argocd.checks.monitoring" . }}
      {{- include "argocd.checks.logging" . }}
      {{- include "argocd.checks.exposure" . }}
    {{- end }}
    {{- if and .enabled .traits.runsArgoCD }}
      {{- include "argocd.checks.version" . }}
    {{- end }}
  {{- end }}

  {{- include "argocd.checks.sharding" $components.controller }}
  {{- include "argocd.checks.plugins" $components.repoServer }}
  {{- include "argocd.checks.clientCertificate" $components.repoServer }}
  {{- include "argocd.checks.applicationSet" $components.applicationSet }}
  {{- if $components.server.enabled }}{{ include "argocd.checks.server" $components.server }}{{ end }}
  {{- if $components.backup.enabled }}{{ include "argocd.checks.schedule" $components.backup }}{{ end }}
  {{- if $components.dex.enabled }}{{ include "argocd.checks.dex" $components.dex }}{{ end }}
  {{- with get $components "redis-ha" }}{{ include "argocd.checks.redisHA" . }}{{ end }}
  {{- with get $components "redis-ha.haproxy" }}{{ include "argocd.checks.haproxy" . }}{{ end }}
{{- end }}
