{{/* (dict root options): both ends of a connection in the release must agree on TLS. `options` is by component. */}}
{{- define "argocd.checks.connections" }}
  {{- $model := .root.argocd }}
  {{- range $client := include "argocd.repoServer.callers" .root | fromJsonArray }}
    {{- $options := get $.options $client | default dict }}
    {{- $flag := ternary "argocd-repo-server" "repo-server" (eq $client "applicationSet" "notifications") }}
    {{- $switch := ternary "argocd-repo-server-plaintext" "repo-server-plaintext" (eq $client "notifications") }}
    {{- if hasPrefix $model.components.repoServer.fullname (dig $flag "text" "" $options) }}
      {{- include "argocd.checks.bothEnds" (dict "root" $.root "client" $client "server" "repoServer"
        "isPlain" (index $options $switch) "servesPlain" (dig "repoServer" "disable-tls" nil $.options)) }}
    {{- end }}
  {{- end }}

  {{- if and .options.server (hasKey .options "dex") (get $model.cm "dex.config") }}
    {{- include "argocd.checks.dexConnection" . }}
  {{- end }}
  {{- if not $model.redis.outside }}{{ include "argocd.checks.redisConnection" . }}{{ end }}
{{- end }}

{{/* (dict root client server isPlain servesPlain): the last two are options, or nothing. */}}
{{- define "argocd.checks.bothEnds" }}
  {{- $client := include "argocd.option.switch" .isPlain }}
  {{- $server := include "argocd.option.switch" .servesPlain }}
  {{- if and (eq $client "true") (eq $server "false") }}
    {{- include "argocd.warn" (dict "id" "tls-mismatch" "about" .client "root" .root "key" .isPlain.key
      "problem" (printf "has %s call %s without TLS, which that wants, so no call gets through" .client .server)
      "remedy" (printf "Remove it, or add --disable-tls to %s.extraArgs" .server)) }}
  {{- else if and (eq $client "false") (eq $server "true") }}
    {{- include "argocd.warn" (dict "id" "tls-mismatch" "about" .client "root" .root
      "key" (.isPlain | default .servesPlain).key
      "finding" (printf "%s calls %s with TLS, which that has turned off, so no call gets through" .client .server)
      "remedy" "Have both use TLS, or neither") }}
  {{- end }}
{{- end }}

{{/* The arguments of argocd.checks.connections. A scheme in Dex's address wins over the server's switch. */}}
{{- define "argocd.checks.dexConnection" }}
  {{- $address := index .options.server "dex-server" | default (dict "text" "") }}
  {{- $switch := index .options.server "dex-server-plaintext" }}
  {{- $host := regexReplaceAll `^\w+://` $address.text "" }}
  {{- $ends := dict "root" .root "client" "server" "server" "dex"
    "isPlain" $switch "servesPlain" (index .options.dex "disable-tls") }}
  {{- if ne $host $address.text }}
    {{- $_ := set $ends "isPlain" (dict "key" $address.key "text" (hasPrefix "http://" $address.text | toString)) }}
  {{- end }}
  {{- if not (hasPrefix .root.argocd.components.dex.fullname $host) }}
    {{- /* It is another Dex, or a proxy. */}}
  {{- else if and (hasPrefix "https://" $address.text) (eq (include "argocd.option.switch" $switch) "true") }}
    {{- include "argocd.warn" (dict "id" "tls-mismatch" "about" "server" "root" .root "key" $switch.key
      "problem" "is on while Dex's address has https://, so the server refuses Dex's certificate and logins fail"
      "remedy" "Remove it, or add --disable-tls to dex.extraArgs") }}
  {{- else }}
    {{- include "argocd.checks.bothEnds" $ends }}
  {{- end }}
{{- end }}

{{/* The same arguments. Redis may have been given a port for TLS by hand, and then either way may be right. */}}
{{- define "argocd.checks.redisConnection" }}
  {{- $model := .root.argocd }}
  {{- $byHand := dig "redis-ha" "values" "redis" "config" dict $model.components | default dict | keys }}
  {{- with $model.built.pods.redis }}{{ $byHand = (first .spec.containers).args | default list | toStrings }}{{ end }}
  {{- $isKnown := or $model.redis.tls (not (contains "tls-port" (join " " $byHand))) }}
  {{- range $client, $options := ternary .options dict (not (empty $isKnown)) }}
    {{- $switch := index $options "redis-use-tls" }}
    {{- $isOwn := eq (dig "redis" "text" "" $options) ($model.redis.server | default "") }}
    {{- if and $switch $isOwn (eq (include "argocd.option.switch" $switch) (empty $model.redis.tls | toString)) }}
      {{- include "argocd.warn" (dict "id" "tls-mismatch" "root" $.root "key" $switch.key
        "problem" (printf "disagrees with redis.tls.enabled, so %s cannot reach Redis" $client)
        "remedy" "Remove it: redis.tls.enabled sets both ends") }}
    {{- end }}
  {{- end }}
{{- end }}
