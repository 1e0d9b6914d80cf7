{{/* Single sign-on and local accounts, as argocd-cm sets them. */}}
{{- define "argocd.checks.login" }}
  {{- $cm := .argocd.cm }}
  {{- $sso := pick $cm "dex.config" "oidc.config" }}
  {{- if and (eq (len $sso) 2) .argocd.values.dex.enabled }}
    {{- include "argocd.warn" (dict "id" "overridden" "root" . "key" `configs.cm."dex.config"`
      "problem" "is not used for logins while oidc.config is set"
      "remedy" "Remove one of them") }}
  {{- end }}

  {{- $url := get $cm "url" }}
  {{- if and $url (not (regexMatch `^(?i)https?://` $url)) (not (include "argocd.hasPlaceholder" $url)) }}
    {{- include "argocd.warn" (dict "id" "no-scheme" "root" . "key" "configs.cm.url"
      "problem" "has no scheme, so single sign-on and links will fail"
      "remedy" "Start it with https://") }}
  {{- end }}

  {{- $hasOtherWayIn := or $sso (eq (get $cm "users.anonymous.enabled") "true") }}
  {{- range $name, $text := $cm }}
    {{- if hasPrefix "accounts." $name }}
      {{- include "argocd.checks.account" (dict "root" $ "name" $name "text" $text) }}
      {{- $mayLogIn := or (contains "login" $text) (include "argocd.hasPlaceholder" $text) }}
      {{- if and $mayLogIn (ne (get $cm (print $name ".enabled")) "false") }}{{ $hasOtherWayIn = true }}{{ end }}
    {{- end }}
  {{- end }}
  {{- if and (eq (get $cm "admin.enabled") "false") (not $hasOtherWayIn) .argocd.values.server.enabled }}
    {{- include "argocd.warn" (dict "id" "no-login" "root" . "key" `configs.cm."admin.enabled"`
      "problem" "is false, and there is no other way to log in"
      "remedy" "Set up dex.config or oidc.config first, or an account with the capability login") }}
  {{- end }}

  {{- range $name, $account := .argocd.values.configs.accounts }}
    {{- $key := print "configs.accounts." $name }}
    {{- if eq $name "admin" }}
      {{- include "argocd.refuse" (dict "root" $ "key" $key
        "problem" "is Argo CD's built-in user"
        "remedy" `Choose another name, or set configs.cm."admin.enabled"`) }}
    {{- else if not (or $account.capabilities $account.token) }}
      {{- include "argocd.warn" (dict "id" "no-capabilities" "root" $ "key" (print $key ".capabilities")
        "problem" "is empty, so there is no such account"
        "remedy" "List login, apiKey or both") }}
    {{- else if hasKey $.argocd.changed (printf `configs.cm."accounts.%s"` $name) }}
      {{- include "argocd.warn" (dict "id" "overridden" "root" $ "key" (print $key ".capabilities")
        "problem" (printf `loses against configs.cm."accounts.%s"` $name)
        "remedy" "Remove that") }}
    {{- end }}
    {{- $switch := printf "accounts.%s.enabled" $name }}
    {{- $enabled := get $.argocd.accounts.entries $switch | default (get $cm $switch) }}
    {{- if and (not $account.enabled) (ne $enabled "false") }}
      {{- include "argocd.refuse" (dict "root" $ "key" (print $key ".enabled")
        "problem" (printf "is false, but configs.cm.%q would leave the account enabled" $switch)
        "remedy" "Remove one of them") }}
    {{- end }}
    {{- range $role := $account.roles }}
      {{- if regexMatch `[,"\r\n]` $role }}
        {{- include "argocd.refuse" (dict "root" $ "key" (print $key ".roles")
          "problem" (printf "has %q, which the policy would read as more than one role" $role)
          "remedy" "Give each role its own entry, with no comma, quote or line break") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root name text): an entry of argocd-cm that starts with "accounts.". */}}
{{- define "argocd.checks.account" }}
  {{- $key := printf "configs.cm.%q" .name }}
  {{- if not (hasKey .root.argocd.changed $key) }}{{ $key = print "configs." .name }}{{ end }}
  {{- $known := .root.argocd.rules.choices.capabilities }}
  {{- $name := include "argocd.withoutPlaceholders" .name }}
  {{- if not (regexMatch `^accounts\.[^.]+(\.enabled)?$` $name) }}
    {{- include "argocd.warn" (dict "id" "unread" "root" .root "key" $key
      "problem" "is set, but nothing reads it"
      "remedy" "Write accounts.NAME or accounts.NAME.enabled, with no dot in the name") }}
  {{- else if include "argocd.hasPlaceholder" .text }}
    {{- /* It is judged once it is filled in. */}}
  {{- else if regexMatch `^accounts\.[^.]+\.enabled$` $name }}
    {{- if not (regexMatch `^([01tTfF]|true|True|TRUE|false|False|FALSE)$` .text) }}
      {{- include "argocd.warn" (dict "id" "unreadable" "root" .root "key" $key
        "problem" (printf "is %q, so Argo CD can read none of its accounts" .text)
        "remedy" "Set true or false") }}
    {{- end }}
  {{- else }}
    {{- range $capability := regexSplit `\s*,\s*` (trim .text) -1 | compact }}
      {{- if not (has $capability $known) }}
        {{- include "argocd.warn" (dict "id" "unknown-capability" "about" $capability "root" $.root "key" $key
          "problem" (printf "has the capability %q, which Argo CD ignores" $capability)
          "remedy" (printf "Use %s" (join " or " $known))) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
