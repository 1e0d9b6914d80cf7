{{- include "argocd.init" . }}
{{- if .argocd.values.configs.params.create }}
  {{- include "argocd.config" (dict "root" . "kind" "ConfigMap" "name" "argocd-cmd-params-cm" "data" .argocd.params
    "key" "configs.params" "values" .argocd.values.configs.params "component" "server") }}
{{- end }}

{{- /* Sets .argocd.givenParams to the user's keys as flat text, and .argocd.params to those over the chart's. */}}
{{- define "argocd.params" }}
  {{- $values := .argocd.values }}
  {{- $given := dict }}
  {{- include "argocd.config.flatten" (dict "into" $given "from" (omit $values.configs.params "create" "annotations")) }}
  {{- range $key, $value := $given }}
    {{- if kindIs "invalid" $value }}{{ $_ := unset $given $key }}{{ else }}{{ $_ := set $given $key (include "argocd.text.commas" $value) }}{{ end }}
  {{- end }}

  {{- $components := .argocd.components }}
  {{- $params := dict
    "repo.server" (printf "%s:%s" $components.repoServer.fullname (toJson $values.repoServer.service.port))
    "server.repo.server.strict.tls" $values.repoServer.certificateSecret.enabled
    "applicationsetcontroller.enable.leader.election" (gt (include "argocd.applicationSet.replicas" $components.applicationSet | atoi) 1) }}
  {{- if $components.dex.enabled }}
    {{- $_ := set $params "server.dex.server" (include "argocd.dex.server" (list . $given)) }}
    {{- $_ := set $params "server.dex.server.strict.tls" $values.dex.certificateSecret.enabled }}
  {{- end }}
  {{- if $components.commitServer.enabled }}
    {{- $_ := set $params "commit.server" (printf "%s:%s" $components.commitServer.fullname (toJson $values.commitServer.service.port)) }}
  {{- end }}
  {{- range list "applicationsetcontroller" "commitserver" "controller" "dexserver" "notificationscontroller" "reposerver" "server" }}
    {{- $_ := set $params (print . ".log.format") $values.global.logging.format }}
    {{- $_ := set $params (print . ".log.level") $values.global.logging.level }}
  {{- end }}

  {{- $_ := set (set .argocd "givenParams" $given) "params" dict }}
  {{- include "argocd.text.into" (list .argocd.params $params .argocd.redis.params $given) }}
  {{- if or (eq (get $given "reposerver.disable.tls" | lower) "true") (include "argocd.repoServer.plaintext" $components.repoServer) }}
    {{- /* Its clients would otherwise still try TLS. */}}
    {{- range list "applicationsetcontroller" "controller" "notificationscontroller" "server" }}{{ $_ := merge $.argocd.params (dict (print . ".repo.server.plaintext") "true") }}{{ end }}
  {{- end }}
  {{- /* Argo CD documents this key as a number of seconds, and parses it as a duration. */}}
  {{- $grace := "controller.repo.error.grace.period.seconds" }}
  {{- if regexMatch `^\d+$` (get $given $grace) }}{{ $_ := set .argocd.params $grace (print (get $given $grace) "s") }}{{ end }}
{{- end }}
