{{/*
Takes the root context, and gives the settings of logins and webhooks, for a checksum. The server restarts itself when
one of them changes, and misses for good whatever changes meanwhile. Only a new pod is sure to have them all.
*/}}
{{- define "argocd.server.loginSettings" }}
  {{- $entries := list `webhook\..*` `server\.secretkey` }}
  {{- range $name, $text := ternary .argocd.cm dict .argocd.values.configs.cm.create }}
    {{- if not (regexMatch `^(url$|additionalUrls$|dex\.|oidc\.)` $name) }}{{ continue }}{{ end }}
    {{- list $name $text | toJson }}
    {{- range regexFindAll `\$[-.\w]+` $text -1 }}
      {{- $entries = append $entries (trimPrefix "$" . | regexQuoteMeta) }}
    {{- end }}
  {{- end }}
  {{- include "argocd.secret.matching" (dict "root" . "pattern" (printf "^(%s)$" (join "|" $entries))) }}
{{- end }}
