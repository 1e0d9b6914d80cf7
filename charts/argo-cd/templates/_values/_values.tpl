{{/*
Sets $.argocd.values: the defaults of files/keys.json, with every value that differs checked and laid over them.
Unknown keys are left out, so that no shared helper reads one by accident. .Values is never written to.
*/}}
{{- define "argocd.values" }}
  {{- $keys := .Files.Get "files/keys.json" | fromJson }}
  {{- $_ := set .argocd "sections" $keys.sections }}
  {{- include "argocd.values.section" (dict "root" . "argocd" .argocd "key" "" "rule" (dict "section" "root" "foreign" true) "given" .Values "value" $keys.defaults) }}
  {{- $_ := set (unset .argocd "sections") "values" $keys.defaults }}
{{- end }}

{{/*
Each reader takes (dict root argocd key rule given value off foreign). `value` starts as the default, and the reader
leaves the result there. `off` holds below `enabled: false`, `foreign` where other charts' keys are welcome.
*/}}
{{- define "argocd.values.section" }}
  {{- $rules := get .argocd.sections .rule.section }}
  {{- $prefix := and .key (print .key ".") }}
  {{- $off := or .off (and (hasKey $rules "enabled") (eq (lower (toString .given.enabled)) "false")) }}
  {{- $foreign := or .foreign .rule.foreign }}
  {{- range $name, $rule := $rules }}
    {{- $given := index $.given $name }}
    {{- $untouched := or (deepEqual $given (index $.value $name)) (and (eq $rule.kind "named") (not $given)) }}
    {{- if $untouched }}
    {{- else if ne $rule.kind "any" }}
      {{- $child := dict "root" $.root "argocd" $.argocd "key" (print $prefix $name) "rule" $rule "given" $given "value" (index $.value $name) "off" $off "foreign" (and $.key $foreign) }}
      {{- include "argocd.values.key" $child }}
      {{- $_ := set $.value $name $child.value }}
    {{- else if kindIs "invalid" $given }}{{ $_ := unset $.value $name }}
    {{- else }}{{ $_ := set $.value $name $given }}
    {{- end }}
  {{- end }}
  {{- range $name, $given := .given }}
    {{- if hasKey $rules $name }}
    {{- else if $.rule.open }}{{ $_ := set $.value $name $given }}
    {{- else if not (kindIs "invalid" $given) }}{{ include "argocd.values.unknown" (dict "root" $.root "prefix" $prefix "name" $name "rules" $rules "foreign" $foreign) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.values.key" }}
  {{- $kind := .rule.kind }}
  {{- if .rule.unused }}{{ include "argocd.warn.when" (list . .given " has no effect in this chart. Remove it; the chart's README says why.") }}
  {{- else if and (eq $kind "section") (kindIs "map" .given) }}{{ include "argocd.values.section" . }}
  {{- else if or (eq $kind "list" "named") (and .rule.orList .given (kindIs "slice" .given)) }}{{ include "argocd.values.list" . }}
  {{- else if or (eq $kind "map") (and (eq $kind "mapOrText") (kindIs "map" .given)) }}{{ include "argocd.values.map" . }}
  {{- else if ne $kind "section" }}{{ include "argocd.values.scalar" . }}
  {{- else if .given }}{{ include "argocd.values.refuse" (list . " must be a map of settings.") }}
  {{- end }}
  {{- if .rule.templated }}{{ include "argocd.values.templates" . }}{{ end }}
  {{- with and (kindIs "map" .given) .rule.templatedKey }}
    {{- include "argocd.values.templates" (dict "root" $.root "argocd" $.argocd "key" (print $.key "." .) "rule" $.rule "given" (get $.given .)) }}
  {{- end }}
{{- end }}

{{/* As argocd.refuse. A mistake in a feature that is switched off stops nothing, so it is only a warning. */}}
{{- define "argocd.values.refuse" }}
  {{- $key := first . }}
  {{- $text := last . }}
  {{- with $key.rule.advice }}{{ $text = printf "%s %s." $text . }}{{ end }}
  {{- if or $key.off (and $key.rule.lenient (kindIs "map" $key.given)) }}{{ include "argocd.warn" (list $key (print $text " For now it has no effect.")) }}
  {{- else }}{{ include "argocd.refuse" (list $key $text) }}
  {{- end }}
{{- end }}
