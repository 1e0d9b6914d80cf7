{{/* Reads a switch, a number or a text. An empty one gets its default back, unless it is optional. */}}
{{- define "argocd.values.scalar" }}
  {{- $kind := .rule.kind }}
  {{- /* YAML reads a bare Off as false. */}}
  {{- if and (deepEqual .given false) (has "Off" (.rule.choices | default list)) }}{{ $_ := set . "given" "Off" }}{{ end }}
  {{- $collection := eq (kindOf .given) "slice" "map" }}
  {{- $meant := or .given (eq (kindOf .given) "float64" "int64") (and (eq $kind "boolean") (kindIs "bool" .given)) }}
  {{- if and .rule.truthy $collection }}
    {{- $_ := set . "value" (not (empty .given)) }}
    {{- include "argocd.warn.when" (list . .given (printf " is a switch, so what it holds is ignored and it counts as true. %s." .rule.advice)) }}
  {{- else if and (not $meant) .rule.optional }}
    {{- $_ := set . "value" (ternary "" nil (and (eq $kind "text") (kindIs "string" .given))) }}
  {{- else if not $meant }}
    {{- include "argocd.warn.when" (list . (and (eq $kind "boolean") .value) " has no value, so its default, true, applies. Set true or false.") }}
  {{- else if .rule.choices }}{{ include "argocd.values.choice" . }}
  {{- else if $collection }}{{ include "argocd.values.refuse" (list . " must be a single value, not a list or a map.") }}
  {{- else if eq $kind "boolean" }}{{ include "argocd.values.boolean" . }}
  {{- else if or (eq $kind "integer") (and (eq $kind "countOrText") (regexMatch `^"?-?[\d.]+"?$` (toJson .given))) }}{{ include "argocd.values.integer" . }}
  {{- else }}
    {{- $_ := set . "value" (include "argocd.text" .given) }}
    {{- if .rule.format }}{{ include "argocd.values.format" . }}{{ end }}
    {{- include "argocd.warn.when" (list . (kindIs "bool" .given) " takes text, but YAML read it as a boolean. Put it in quotes.") }}
    {{- if kindIs "float64" .given }}{{ include "argocd.values.lostDigits" (list . "" .given) }}{{ end }}
  {{- end }}
{{- end }}

{{/* Accepts in quotes whatever YAML accepts without. */}}
{{- define "argocd.values.boolean" }}
  {{- $word := toString .given | trim | lower }}
  {{- if eq $word "true" "yes" "on" "false" "no" "off" }}{{ $_ := set . "value" (eq $word "true" "yes" "on") }}
  {{- else }}{{ include "argocd.values.refuse" (list . (printf " is %s. Set true or false." (toJson .given))) }}
  {{- end }}
{{- end }}

{{- define "argocd.values.integer" }}
  {{- $digits := toJson .given | trimAll `" ` }}
  {{- $min := int .rule.min }}
  {{- $max := .rule.max | default 2147483647 | int }}
  {{- if and (regexMatch `^\d{1,10}$` $digits) (ge (atoi $digits) $min) (le (atoi $digits) $max) }}{{ $_ := set . "value" (float64 $digits) }}
  {{- else }}{{ include "argocd.values.refuse" (list . (printf " is %s. Set a whole number from %d to %d." (toJson .given) $min $max)) }}
  {{- end }}
{{- end }}

{{- define "argocd.values.choice" }}
  {{- $word := toString .given }}
  {{- if has (ternary $word (lower $word) (not .rule.anycase)) .rule.choices }}{{ $_ := set . "value" $word }}
  {{- else }}{{ include "argocd.values.refuse" (list . (printf " is %s. Set one of %s." (ternary "a map" (toJson .given) (kindIs "map" .given)) (join ", " .rule.choices))) }}
  {{- end }}
{{- end }}

{{- define "argocd.values.format" }}
  {{- if not .argocd.formats }}{{ $_ := set .argocd "formats" (.root.Files.Get "files/formats.yaml" | fromYaml) }}{{ end }}
  {{- $format := get .argocd.formats .rule.format }}
  {{- if not (regexMatch (printf "^(?:%s)$" $format.pattern) .value) }}
    {{- include (ternary "argocd.warn" "argocd.values.refuse" (hasKey $format "harmless")) (list . (printf " is %q. Set %s." .value $format.wanted)) }}
  {{- end }}
{{- end }}

{{/* (list key <path below it> number): warns of a number, meant as text, that YAML may have shortened: 1.10, the tag 7.0, or more than 15 digits. */}}
{{- define "argocd.values.lostDigits" }}
  {{- $number := last . }}
  {{- if or (ne (floor $number) $number) (gt $number 9e15) (and (eq (toString (first .).rule.format) "tag") (lt $number 100.0)) }}
    {{- include "argocd.warn" (list (first .) (print (index . 1) " takes text, but YAML read it as a number, which may have lost digits. Put it in quotes.")) }}
  {{- end }}
{{- end }}
