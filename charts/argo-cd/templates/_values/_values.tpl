{{/*
Sets $.argocd.values: the defaults of files/keys.json, with every value that differs checked and laid over them.
Unknown keys are left out, so that no shared helper reads one by accident. .Values is never written to.
*/}}
{{- define "argocd.values" -}}
  {{- $keys := .Files.Get "files/keys.json" | fromJson -}}
  {{- $walk := dict "root" . "sections" $keys.sections -}}
  {{- include "argocd.values.section" (dict "walk" $walk "rule" (dict "section" "root" "foreign" true) "path" "" "given" .Values "value" $keys.defaults) -}}
  {{- $_ := set .argocd "values" $keys.defaults -}}
{{- end -}}

{{/*
Each reader takes a key: {walk, rule, path, given, value, off, foreign}. `value` starts as the default, and the reader
leaves the result there. `off` holds below `enabled: false`, `foreign` where other charts' keys are welcome.
*/}}
{{- define "argocd.values.section" -}}
  {{- $section := . -}}
  {{- $given := .given -}}
  {{- $clean := .value -}}
  {{- $rules := get .walk.sections .rule.section -}}
  {{- $prefix := ternary "" (print .path ".") (empty .path) -}}
  {{- $off := or .off (and (hasKey $rules "enabled") (eq (lower (toString $given.enabled)) "false")) -}}
  {{- $_ := set . "off" $off -}}
  {{- $foreign := and .path (or .foreign .rule.foreign) -}}
  {{- range $name, $rule := $rules -}}
    {{- $value := index $given $name -}}
    {{- $default := index $clean $name -}}
    {{- if deepEqual $value $default -}}
    {{- else if and (eq $rule.kind "named") (not $value) -}}
    {{- else if and $rule.untouched (has (toJson $value | sha256sum) $rule.untouched) -}}
    {{- else if eq $rule.kind "any" -}}
      {{- $_ := set $clean $name $value -}}
      {{- if kindIs "invalid" $value }}{{ $_ = unset $clean $name }}{{ end -}}
    {{- else -}}
      {{- $key := dict "walk" $section.walk "rule" $rule "path" (print $prefix $name) "given" $value "value" $default "off" $off "foreign" $foreign -}}
      {{- include "argocd.values.key" $key -}}
      {{- $_ := set $clean $name $key.value -}}
    {{- end -}}
  {{- end -}}
  {{- range $name, $value := $given -}}
    {{- if hasKey $rules $name -}}
    {{- else if $section.rule.open -}}
      {{- $_ := set $clean $name $value -}}
    {{- else if not (kindIs "invalid" $value) -}}
      {{- include "argocd.values.unknown" (list $section $prefix $name) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.values.key" -}}
  {{- $kind := .rule.kind -}}
  {{- if .rule.unused -}}
    {{- if .given }}{{ include "argocd.values.warn" (list . "has no effect in this chart. Remove it; the chart's README says why") }}{{ end -}}
  {{- else if eq $kind "section" -}}
    {{- if kindIs "map" .given -}}
      {{- include "argocd.values.section" . -}}
    {{- else if not .given -}}
    {{- else if and .rule.orList (kindIs "slice" .given) -}}
      {{- include "argocd.values.list" . -}}
    {{- else -}}
      {{- include "argocd.values.refuse" (list . "must be a map of settings") -}}
    {{- end -}}
  {{- else if eq $kind "list" "named" -}}
    {{- include "argocd.values.list" . -}}
  {{- else if or (eq $kind "map") (and (eq $kind "mapOrText") (kindIs "map" .given)) -}}
    {{- include "argocd.values.map" . -}}
  {{- else -}}
    {{- include "argocd.values.scalar" . -}}
  {{- end -}}
  {{- if .rule.templated }}{{ include "argocd.values.templates" . }}{{ end -}}
  {{- if and .rule.templatedKey (kindIs "map" .given) -}}
    {{- include "argocd.values.templates" (dict "walk" .walk "rule" .rule "path" (print .path "." .rule.templatedKey) "given" (get .given .rule.templatedKey)) -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.values.warn" -}}
  {{- $key := first . -}}
  {{- include "argocd.warn" (list $key.walk.root (printf "%s %s." $key.path (last .))) -}}
{{- end -}}

{{/* A mistake in a feature that is switched off stops nothing, so it is only a warning. */}}
{{- define "argocd.values.refuse" -}}
  {{- $key := first . -}}
  {{- $text := printf "%s %s." $key.path (last .) -}}
  {{- with $key.rule.advice }}{{ $text = printf "%s %s." $text . }}{{ end -}}
  {{- if or $key.off (and $key.rule.lenient (kindIs "map" $key.given)) -}}
    {{- include "argocd.warn" (list $key.walk.root (print $text " For now it has no effect.")) -}}
  {{- else -}}
    {{- include "argocd.refuse" (list $key.walk.root $text) -}}
  {{- end -}}
{{- end -}}
