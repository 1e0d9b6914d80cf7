{{/* Reads a switch, a number or a text. An empty one gets its default back, unless it is optional. */}}
{{- define "argocd.values.scalar" -}}
  {{- $kind := .rule.kind -}}
  {{- $given := .given -}}
  {{- /* YAML reads a bare Off as false. */ -}}
  {{- if and (deepEqual $given false) (has "Off" (.rule.choices | default list)) }}{{ $given = "Off" }}{{ $_ := set . "given" $given }}{{ end -}}
  {{- $meant := or $given (kindIs "float64" $given) (kindIs "int64" $given) (and (eq $kind "boolean") (kindIs "bool" $given)) -}}
  {{- if and .rule.truthy (has (kindOf $given) (list "slice" "map")) -}}
    {{- $_ := set . "value" (not (empty $given)) -}}
    {{- if $given }}{{ include "argocd.values.warn" (list . (print "is a switch, so what it holds is ignored and it counts as true. " .rule.advice)) }}{{ end -}}
  {{- else if not $meant -}}
    {{- if .rule.optional -}}
      {{- $_ := set . "value" (ternary "" nil (and (eq $kind "text") (kindIs "string" $given))) -}}
    {{- else if and (eq $kind "boolean") .value -}}
      {{- include "argocd.values.warn" (list . "has no value, so its default, true, applies. Set true or false") -}}
    {{- end -}}
  {{- else if .rule.choices -}}
    {{- include "argocd.values.choice" . -}}
  {{- else if has (kindOf $given) (list "slice" "map") -}}
    {{- include "argocd.values.refuse" (list . "must be a single value, not a list or a map") -}}
  {{- else if eq $kind "boolean" -}}
    {{- include "argocd.values.boolean" . -}}
  {{- else if or (eq $kind "integer") (and (eq $kind "countOrText") (regexMatch `^"?-?[\d.]+"?$` (toJson $given))) -}}
    {{- include "argocd.values.integer" . -}}
  {{- else -}}
    {{- $_ := set . "value" (include "argocd.text" $given) -}}
    {{- if .rule.format }}{{ include "argocd.values.format" . }}{{ end -}}
    {{- if kindIs "bool" $given -}}
      {{- include "argocd.values.warn" (list . "takes text, but YAML read it as a boolean. Put it in quotes") -}}
    {{- else if kindIs "float64" $given -}}
      {{- include "argocd.values.lostDigits" (list . $given) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{/* Accepts in quotes whatever YAML accepts without. */}}
{{- define "argocd.values.boolean" -}}
  {{- $word := toString .given | trim | lower -}}
  {{- if has $word (list "true" "yes" "on" "false" "no" "off") -}}
    {{- $_ := set . "value" (has $word (list "true" "yes" "on")) -}}
  {{- else -}}
    {{- include "argocd.values.refuse" (list . (printf "is %s. Set true or false" (toJson .given))) -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.values.integer" -}}
  {{- $digits := toJson .given | trimAll `" ` -}}
  {{- $min := .rule.min | default 0 | float64 -}}
  {{- $max := .rule.max | default 2147483647 | float64 -}}
  {{- if and (regexMatch `^\d{1,10}$` $digits) (ge (float64 $digits) $min) (le (float64 $digits) $max) -}}
    {{- $_ := set . "value" (float64 $digits) -}}
  {{- else -}}
    {{- include "argocd.values.refuse" (list . (printf "is %s. Set a whole number from %d to %d" (toJson .given) (int $min) (int $max))) -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.values.choice" -}}
  {{- $word := toString .given -}}
  {{- if has (ternary (lower $word) $word (not (empty .rule.anycase))) .rule.choices -}}
    {{- $_ := set . "value" $word -}}
  {{- else -}}
    {{- $shown := ternary "a map" (toJson .given) (kindIs "map" .given) -}}
    {{- include "argocd.values.refuse" (list . (printf "is %s. Set one of %s" $shown (join ", " .rule.choices))) -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.values.format" -}}
  {{- if not .walk.formats }}{{ $_ := set .walk "formats" (.walk.root.Files.Get "files/formats.yaml" | fromYaml) }}{{ end -}}
  {{- $format := get .walk.formats .rule.format -}}
  {{- if not (regexMatch (printf "^(?:%s)$" $format.pattern) .value) -}}
    {{- $problem := printf "is %q. Set %s" .value $format.wanted -}}
    {{- include (ternary "argocd.values.warn" "argocd.values.refuse" (hasKey $format "harmless")) (list . $problem) -}}
  {{- end -}}
{{- end -}}

{{/* Warns of a number, meant as text, that YAML may have shortened: 1.10, the tag 7.0, or more than 15 digits. */}}
{{- define "argocd.values.lostDigits" -}}
  {{- $key := first . -}}
  {{- $number := last . -}}
  {{- if or (ne (floor $number) $number) (gt $number 9e15) (and (eq (toString $key.rule.format) "tag") (lt $number 100.0)) -}}
    {{- include "argocd.values.warn" (list $key "takes text, but YAML read it as a number, which may have lost digits. Put it in quotes") -}}
  {{- end -}}
{{- end -}}
