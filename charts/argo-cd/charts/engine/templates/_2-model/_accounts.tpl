{{/*
Argo CD writes an account back to argocd-cm when it gets a token or a password. If that changes a byte, Argo CD owns the
entry, and Helm 4 can neither change nor remove it. So the chart prints accounts as Argo CD spells them.

Sets .argocd.accounts, whose fields are:
  entries     those to lay over argocd-cm
  disabled    the names of accounts that have left the values and that Helm cannot remove
  strangers   the names of the other accounts that the live argocd-cm has, and the values do not
*/}}
{{- define "argocd.model.accounts" }}
  {{- $accounts := dict "entries" dict "disabled" list "strangers" list }}
  {{- $_ := set .argocd "accounts" $accounts }}
  {{- $known := .argocd.rules.choices.capabilities }}
  {{- range $name, $text := .argocd.cm }}
    {{- if not (or (hasPrefix "accounts." $name) (eq $name "admin.enabled")) }}{{ continue }}{{ end }}
    {{- if include "argocd.hasPlaceholder" $text }}
      {{- $_ := set $accounts.entries $name (regexReplaceAll `\s*,\s*` $text ",") }}
    {{- else if regexMatch `^accounts\.[^.]+$` $name }}
      {{- $capabilities := list }}
      {{- range splitList "," $text }}
        {{- if has (trim .) $known }}{{ $capabilities = append $capabilities (trim .) }}{{ end }}
      {{- end }}
      {{- $_ := set $accounts.entries $name (join "," $capabilities | default $text) }}
    {{- else if has $text (list "1" "t" "T" "True" "TRUE") }}
      {{- $_ := set $accounts.entries $name "true" }}
    {{- else if has $text (list "0" "f" "F" "False" "FALSE") }}
      {{- $_ := set $accounts.entries $name "false" }}
    {{- end }}
  {{- end }}
  {{- with and .argocd.values.configs.cm.create (get .argocd.live.objects "ConfigMap/argocd-cm") }}
    {{- include "argocd.model.accounts.notInValues" (dict "root" $ "live" .) }}
  {{- end }}
{{- end }}

{{/* (dict root live): under an earlier chart, Argo CD may have become an owner of an account of the values. */}}
{{- define "argocd.model.accounts.notInValues" }}
  {{- $accounts := .root.argocd.accounts }}
  {{- $writers := include "argocd.live.writers" .live | fromJson }}
  {{- range $entry, $_ := .live.data }}
    {{- $isAccount := regexMatch `^accounts\.[^.]+$` $entry }}
    {{- if or (not $isAccount) (hasKey $.root.argocd.cm $entry) (not (has $entry $writers.others)) }}
      {{- continue }}
    {{- end }}
    {{- $switch := print $entry ".enabled" }}
    {{- $wasDisabled := and (has $switch $writers.helm) (eq (get $.live.data $switch) "false") }}
    {{- $leavesNow := and $writers.isServerSide (has $entry $writers.helm) }}
    {{- if hasKey $.root.argocd.cm $switch }}
      {{- /* The values decide. */}}
    {{- else if or $leavesNow $wasDisabled }}
      {{- $_ := set $accounts.entries $switch "false" }}
      {{- $_ := set $accounts "disabled" (append $accounts.disabled (trimPrefix "accounts." $entry)) }}
    {{- else }}
      {{- $_ := set $accounts "strangers" (append $accounts.strangers (trimPrefix "accounts." $entry)) }}
    {{- end }}
  {{- end }}
{{- end }}
