{{/* Sets .argocd.cm to the data of argocd-cm. */}}
{{- define "argocd.model.cm" }}
  {{- $configs := .argocd.values.configs }}
  {{- $documents := list
    `\.config$`
    `^extension\.config\.`
    `^resource\.(compareoptions|customizations)$`
    `^resource\.customizations\.[^.]+\.` }}
  {{- $given := dict }}
  {{- include "argocd.flatten" (dict "into" $given "keepWhole" (join "|" $documents)
    "from" (omit $configs.cm "create" "annotations" "resourceExclusionsAdditional")) }}
  {{- range $name, $value := $given }}
    {{- /* Argo CD reads a list of maps as YAML, and one list of words too. */}}
    {{- if and (kindIs "slice" $value) $value (not (kindIs "map" (first $value))) (ne $name "additionalUrls") }}
      {{- $_ := set $given $name (include "argocd.text.setting" (dict "name" $name "value" $value)) }}
    {{- end }}
  {{- end }}
  {{- with $given.url }}{{ $_ := set $given "url" (tpl (include "argocd.text" .) $) }}{{ end }}

  {{- $url := include "argocd.url" . }}
  {{- $cm := dict "url" $url }}
  {{- if and $url (eq (get $given "statusbadge.enabled" | toString) "true") }}
    {{- $_ := set $cm "statusbadge.url" (print $url "/") }}
  {{- end }}
  {{- if $configs.styles }}{{ $_ := set $cm "ui.cssurl" "./custom/custom.styles.css" }}{{ end }}
  {{- range $name, $account := $configs.accounts }}
    {{- $_ := set $cm (print "accounts." $name) (join "," $account.capabilities) }}
    {{- if not $account.enabled }}{{ $_ := set $cm (printf "accounts.%s.enabled" $name) "false" }}{{ end }}
  {{- end }}
  {{- range .argocd.tokens }}{{ $_ := set $cm (print "accounts." .account) (join "," .capabilities) }}{{ end }}
  {{- $impersonatesAll := eq (get $given "application.sync.impersonation.enabled" | toString) "true" }}
  {{- $_ := set .argocd "impersonatesAll" $impersonatesAll }}
  {{- if and (include "argocd.teams.impersonate" .) (not $impersonatesAll) }}
    {{- /* The switch is one for all projects, and those that name no account must go on syncing. */}}
    {{- $_ := set $cm "application.sync.impersonation.enforced" "false" }}
    {{- $_ := set $given "application.sync.impersonation.enabled" "true" }}
  {{- end }}
  {{- if include "argocd.teams.haveRoles" . }}
    {{- /* An Argo CD that manages itself would take each token of such a role for drift. */}}
    {{- $tokens := printf `select(.metadata.labels[%q]) | .spec.roles[]?.jwtTokens` (include "argocd.teamLabel" .) }}
    {{- $_ := set $cm "resource.customizations.ignoreDifferences.argoproj.io_AppProject"
      (include "argocd.text" (dict "jqPathExpressions" (list $tokens))) }}
  {{- end }}
  {{- include "argocd.text.copy" (dict "into" $cm "maps" (list $given)) }}

  {{- $_ := set .argocd "exclusions" (dict `configs.cm."resource.exclusions"` (get $cm "resource.exclusions")) }}
  {{- with $configs.cm.resourceExclusionsAdditional }}
    {{- $_ := set $.argocd.exclusions "configs.cm.resourceExclusionsAdditional" (include "argocd.text" .) }}
    {{- $exclusions := get $cm "resource.exclusions" | fromYamlArray }}
    {{- if and $exclusions (kindIs "string" (first $exclusions)) }}
      {{- include "argocd.refuse" (dict "root" $ "key" `configs.cm."resource.exclusions"`
        "problem" "is not a YAML list of exclusions, so resourceExclusionsAdditional cannot be added to it"
        "remedy" "Correct it") }}
    {{- end }}
    {{- $_ := set $cm "resource.exclusions" (concat $exclusions . | include "argocd.text") }}
  {{- end }}

  {{- range $name, $text := $cm }}
    {{- if not $text }}{{ $_ := unset $cm $name }}{{ end }}
  {{- end }}
  {{- $_ := set .argocd "cm" $cm }}
{{- end }}

{{/* Takes the root context: the address that follows from global.domain, if there is one, and the server's path. */}}
{{- define "argocd.url" }}
  {{- with .argocd.values.global.domain }}
    {{- $domain := include "argocd.expandText" (dict "root" $ "text" .) }}
    {{- $path := include "argocd.server.publicPath" $.argocd.components.server }}
    {{- print "https://" $domain }}
    {{- if and $path (not (contains "/" $domain)) }}/{{ $path }}{{ end }}
  {{- end }}
{{- end }}
