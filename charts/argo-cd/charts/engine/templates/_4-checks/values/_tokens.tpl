{{/* Takes the root context: tokens that could not be delivered, would not work, or could not be revoked. */}}
{{- define "argocd.checks.tokens" }}
  {{- $keysBySecret := dict }}
  {{- range $token := .argocd.tokens }}
    {{- $subject := dict "root" $ "token" $token }}
    {{- include "argocd.checks.token.account" $subject }}
    {{- include "argocd.checks.token.secret" $subject }}
    {{- /* jobs.yaml renews each minute at most, so half of this leaves a minute for the pod to start. */}}
    {{- if lt (int .seconds) 240 }}
      {{- include "argocd.refuse" (dict "root" $ "key" (print .key ".expiresIn")
        "problem" (printf "is %q, which is %s" .expiresIn
          (ternary "no time with its unit" "too short to renew the token before it expires" (empty .seconds)))
        "remedy" "Set 4m or more, such as 12h or 30d") }}
    {{- end }}
    {{- $secret := print .namespace "/" .secretName }}
    {{- with and .secretName (get $keysBySecret $secret) }}
      {{- include "argocd.refuse" (dict "root" $ "key" $token.key
        "problem" (printf "names the Secret %s, as %s does" $secret .)
        "remedy" "Give each token its own secretName or namespace. In teamDefaults, use {team}") }}
    {{- end }}
    {{- $_ := set $keysBySecret $secret .key }}
  {{- end }}
{{- end }}

{{/* Each takes (dict root token). */}}
{{- define "argocd.checks.token.account" }}
  {{- $model := .root.argocd }}
  {{- $name := .token.account }}
  {{- $entry := print "accounts." $name }}
  {{- $given := get $model.values.configs.accounts $name }}
  {{- $refusal := dict "root" .root "key" .token.key }}
  {{- if not $model.components.server.enabled }}
    {{- include "argocd.refuse" (merge $refusal (dict "problem" "is for the server's API, and server.enabled is false"
      "remedy" "Remove one of them")) }}
  {{- else if not (regexMatch `^[-\w]+$` (include "argocd.withoutPlaceholders" $name)) }}
    {{- include "argocd.refuse" (merge $refusal (dict "problem" "is of an account whose name Argo CD cannot read"
      "remedy" `Name it with letters, digits, "-" and "_"`)) }}
  {{- else if and .token.team $given }}
    {{- include "argocd.refuse" (merge $refusal (dict "problem" (printf "needs the account %s for itself" $name)
      "remedy" (print "Rename configs." $entry))) }}
  {{- else if hasKey $model.changed (printf "configs.cm.%q" $entry) }}
    {{- include "argocd.refuse" (merge $refusal (dict "problem" (printf "needs to set %s in argocd-cm" $entry)
      "remedy" (printf "Remove configs.cm.%q" $entry))) }}
  {{- else if hasKey $model.values.configs.secret.extra (print $entry ".tokens") }}
    {{- include "argocd.refuse" (merge $refusal (dict "problem" "would be revoked by each upgrade"
      "remedy" (printf "Remove %s.tokens from configs.secret.extra" $entry))) }}
  {{- else if and $given (has "apiKey" $given.capabilities) }}
    {{- include "argocd.warn" (dict "id" "outlives-token" "root" .root "key" (printf "configs.%s.capabilities" $entry)
      "problem" `has apiKey, so under Argo CD the token may stay valid after you remove it from the values`
      "remedy" "Leave apiKey out, since token gives it. The list may be []") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.token.secret" }}
  {{- $model := .root.argocd }}
  {{- $token := .token }}
  {{- $secretName := include "argocd.withoutPlaceholders" $token.secretName }}
  {{- $isArgoCDs := regexMatch `^argocd-((initial-admin-|notifications-)?secret|setup|redis|.*tls)$` $secretName }}
  {{- if not $token.secretName }}
    {{- include "argocd.refuse" (dict "root" .root "key" $token.key
      "problem" "has no secretName" "remedy" "Name the Secret that is to hold the token") }}
  {{- else if not (regexMatch `^[a-z\d]+((-+|\.)[a-z\d]+)*$` $secretName) }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $token.key ".secretName")
      "problem" (printf "is %q, which is not a valid name" $token.secretName)
      "remedy" `Use lower-case letters, digits, "-" and "."`) }}
  {{- else if and $isArgoCDs (eq $token.namespace $model.namespace) }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $token.key ".secretName")
      "problem" (printf "is %s, one of Argo CD's own Secrets" $token.secretName) "remedy" "Choose another name") }}
  {{- end }}
  {{- if not (include "argocd.withoutPlaceholders" $token.namespace | regexMatch `^[a-z\d]+(-+[a-z\d]+)*$`) }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $token.key ".namespace")
      "problem" (printf "is %q, which is not a valid name" $token.namespace) "remedy" "Name one namespace") }}
  {{- end }}
{{- end }}
