{{/* Sets .argocd.givenParams to the user's keys, as flat text. */}}
{{- define "argocd.model.givenParams" }}
  {{- $given := dict }}
  {{- $entries := omit .argocd.values.configs.params "create" "annotations" }}
  {{- include "argocd.flatten" (dict "into" $given "from" $entries) }}
  {{- range $name, $value := $given }}
    {{- if kindIs "invalid" $value }}
      {{- $_ := unset $given $name }}
    {{- else }}
      {{- $_ := set $given $name (include "argocd.text.setting" (dict "name" $name "value" $value)) }}
    {{- end }}
  {{- end }}
  {{- $_ := set .argocd "givenParams" $given }}
{{- end }}

{{/* Sets .argocd.params to those over the chart's. */}}
{{- define "argocd.model.params" }}
  {{- $given := .argocd.givenParams }}
  {{- $params := dict }}
  {{- $defaults := include "argocd.model.defaultParams" . | fromYaml }}
  {{- include "argocd.text.copy" (dict "into" $params "maps" (list $defaults (.argocd.sizing).params $given)) }}
  {{- $_ := set .argocd "params" $params }}

  {{- with include "argocd.teams.applicationNamespaces" . }}
    {{- $namespaces := list (get $params "application.namespaces") . | compact | join "," }}
    {{- $_ := set $params "application.namespaces" $namespaces }}
  {{- end }}
  {{- if .argocd.components.dex.enabled }}
    {{- $_ := set $params "server.dex.server" (dig "server.dex.server" (include "argocd.dex.address" .) $given) }}
  {{- end }}
  {{- $isPlaintext := include "argocd.repoServer.isPlaintext" .argocd.components.repoServer }}
  {{- if or $isPlaintext (eq (get $given "reposerver.disable.tls" | lower) "true") }}
    {{- /* Its clients would otherwise still try TLS. */}}
    {{- range $client := include "argocd.repoServer.callers" . | fromJsonArray }}
      {{- $prefix := (get $.argocd.traits $client).paramPrefix }}
      {{- $_ := merge $params (dict (print $prefix ".repo.server.plaintext") "true") }}
    {{- end }}
  {{- end }}

  {{- /* Argo CD documents this key as a number of seconds, and parses it as a duration. */}}
  {{- $grace := "controller.repo.error.grace.period.seconds" }}
  {{- if regexMatch `^\d+$` (get $given $grace) }}
    {{- $_ := set $params $grace (print (get $given $grace) "s") }}
  {{- end }}
  {{- /* YAML reads the version 1.0 as the number 1. */}}
  {{- range $name, $text := $given }}
    {{- if and (eq $text "1") (regexMatch `\.tls\.m(in|ax)version$` $name) }}
      {{- $_ := set $params $name "1.0" }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.model.defaultParams" }}
{{- $values := .argocd.values }}
{{- $components := .argocd.components }}
repo.server: {{ printf "%s:%v" $components.repoServer.fullname $values.repoServer.service.port | toJson }}
server.repo.server.strict.tls: {{ $values.repoServer.certificateSecret.enabled }}
{{- $mayBeSeveral := include "argocd.mayBeSeveral" $components.applicationSet.values.replicas }}
applicationsetcontroller.enable.leader.election: {{ not (empty $mayBeSeveral) }}
{{- if $components.dex.enabled }}
server.dex.server.strict.tls: {{ $values.dex.certificateSecret.enabled }}
{{- end }}
{{- with and $components.commitServer.enabled $components.commitServer }}
commit.server: {{ printf "%s:%v" .fullname .values.service.port | toJson }}
{{- end }}
{{- range .argocd.traits }}
{{- with .paramPrefix }}
{{ . }}.log.format: {{ toJson $values.global.logging.format }}
{{ . }}.log.level: {{ toJson $values.global.logging.level }}
{{- end }}
{{- end }}
{{- with .argocd.redis }}
{{- include "argocd.optionalFields" (dict
  "redis.server" .server
  "redis.sentinel.hosts" (join "," .sentinels)
  "redis.sentinel.master" .group) | include "argocd.escapeForYaml" }}
{{- end }}
{{- end }}

{{/* Where the server finds Dex. It takes the root context, and needs no argocd.init. */}}
{{- define "argocd.dex.address" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- $isPlain := get ((.Values.configs).params | default dict) "dexserver.disable.tls" | toString | lower }}
  {{- if (.argocd).params }}
    {{- $isPlain = include "argocd.setting.switch" (dict "component" .argocd.components.dex
      "flag" "--disable-tls" "variable" "ARGOCD_DEX_SERVER_DISABLE_TLS") }}
  {{- end }}
  {{- $scheme := ternary "http" "https" (eq $isPlain "true") }}
  {{- printf "%s://%s:%v" $scheme (include "argocd.fullnames" . | fromJson).dex $values.dex.servicePortHttp }}
{{- end }}
