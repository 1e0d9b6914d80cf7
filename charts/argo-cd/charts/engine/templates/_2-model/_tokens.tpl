{{/*
Sets .argocd.tokens to the tokens that the chart keeps in Secrets, by the names of their accounts. Each has:
  account                 that name
  key                     its key in the values
  team                    the team whose deployer it is, or ""
  capabilities            those of the account
  secretName, namespace   its Secret
  expiresIn, seconds      its life as given, and as a number. That is 0 if the text is no time
*/}}
{{- define "argocd.model.tokens" }}
  {{- $_ := set .argocd "tokens" dict }}
  {{- range $name, $account := .argocd.values.configs.accounts }}
    {{- include "argocd.model.token" (dict "root" $ "given" $account.token "account" $name
      "key" (printf "configs.accounts.%s.token" $name) "team" "" "capabilities" $account.capabilities) }}
  {{- end }}
  {{- range .argocd.teams }}
    {{- /* A policy does not tell an account from a group, so this must be no likely name for a group. */}}
    {{- include "argocd.model.token" (dict "root" $ "given" .token "account" (printf "team-%s-token" .name)
      "key" (print .key ".token") "team" .name "capabilities" list) }}
  {{- end }}
{{- end }}

{{/* (dict root given account key team capabilities) */}}
{{- define "argocd.model.token" }}
  {{- with $given := include "argocd.text.map" (list .given) | fromJson }}
    {{- $expiresIn := $given.expiresIn | default "720h" }}
    {{- $seconds := 0 }}
    {{- if regexMatch `^(\d{1,9}[dhms])+$` $expiresIn }}
      {{- range regexFindAll `\d+.` $expiresIn -1 }}
        {{- $unit := get (dict "d" 86400 "h" 3600 "m" 60 "s" 1) (trunc -1 .) }}
        {{- $seconds = add $seconds (mul (regexFind `\d+` . | atoi) $unit) }}
      {{- end }}
    {{- end }}
    {{- $_ := set $.root.argocd.tokens $.account (dict
      "account" $.account
      "key" $.key
      "team" $.team
      "capabilities" (append $.capabilities "apiKey" | uniq)
      "secretName" (get $given "secretName")
      "namespace" ($given.namespace | default $.root.argocd.namespace)
      "expiresIn" $expiresIn
      "seconds" $seconds) }}
  {{- end }}
{{- end }}

{{/* Takes the root context. Not empty if there are tokens to keep, or files/tasks/tokens.tpl has some to revoke. */}}
{{- define "argocd.tokens.needJob" }}
  {{- $stored := dig "Secret/argocd-secret" "data" dict .argocd.live.objects | keys | join "\n" }}
  {{- if or .argocd.tokens (regexMatch `(?m)^accounts\.[^.\n]+\.issued$` $stored) }}true{{ end }}
{{- end }}
