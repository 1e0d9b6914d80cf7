{{/* Reads a switch, a number or a text. An empty one gets its default back, unless it is optional. */}}
{{- define "argocd.values.scalar" }}
  {{- $kind := .rule.kind }}
  {{- /* YAML reads a bare Off as false. */}}
  {{- if and (deepEqual .given false) (has "Off" (.rule.choices | default list)) }}
    {{- $_ := set . "given" "Off" }}
  {{- end }}
  {{- $isCollection := eq (kindOf .given) "slice" "map" }}
  {{- $isNumber := eq (kindOf .given) "float64" "int64" }}
  {{- $decides := or .rule.decides (and (eq $kind "boolean") (not .rule.passedOn)) }}
  {{- $isEmpty := not (or .given $isNumber (and (eq $kind "boolean") (kindIs "bool" .given))) }}

  {{- if and .rule.truthy $isCollection }}
    {{- $_ := set . "value" (not $isEmpty) }}
    {{- if .given }}
      {{- include "argocd.warn" (dict "id" "not-a-switch" "root" .root "key" .key
        "problem" "is a switch, so what it holds is ignored and it counts as true"
        "remedy" .rule.advice) }}
    {{- end }}
  {{- else if and $isEmpty .rule.optional }}
    {{- $_ := set . "value" (ternary "" nil (and (eq $kind "text") (kindIs "string" .given))) }}
  {{- else if $isEmpty }}
    {{- if and (eq $kind "boolean") .value }}
      {{- include "argocd.warn" (dict "id" "no-value" "root" .root "key" .key
        "problem" "has no value, so its default, true, applies"
        "remedy" "Set true or false") }}
    {{- end }}
  {{- else if and (include "argocd.hasPlaceholder" .given) $decides }}
    {{- include "argocd.values.refuse" (dict "reader" .
      "problem" "is a placeholder, but it decides what the chart renders"
      "remedy" "Fill it in before Helm runs") }}
  {{- else if include "argocd.isPlaceholder" .given }}
    {{- $_ := set . "value" .given }}
  {{- else if .rule.choices }}
    {{- include "argocd.values.choice" . }}
  {{- else if $isCollection }}
    {{- include "argocd.values.refuse" (dict "reader" . "problem" "must be a single value, not a list or a map") }}
  {{- else if eq $kind "boolean" }}
    {{- include "argocd.values.boolean" . }}
  {{- else if or (eq $kind "integer") (and (eq $kind "countOrText") (regexMatch `^"?-?[\d.]+"?$` (toJson .given))) }}
    {{- include "argocd.values.integer" . }}
  {{- else }}
    {{- include "argocd.values.text" . }}
  {{- end }}
{{- end }}

{{/* Accepts in quotes whatever YAML accepts without. */}}
{{- define "argocd.values.boolean" }}
  {{- $word := toString .given | trim | lower }}
  {{- if eq $word "true" "yes" "on" "false" "no" "off" }}
    {{- $_ := set . "value" (eq $word "true" "yes" "on") }}
  {{- else }}
    {{- include "argocd.values.refuse" (dict "reader" .
      "problem" (printf "is %s" (toJson .given))
      "remedy" "Set true or false") }}
  {{- end }}
{{- end }}

{{- define "argocd.values.integer" }}
  {{- $digits := toJson .given | trimAll `" ` }}
  {{- $min := int .rule.min }}
  {{- $max := .rule.max | default 2147483647 | int }}
  {{- if and (regexMatch `^\d{1,10}$` $digits) (ge (atoi $digits) $min) (le (atoi $digits) $max) }}
    {{- $_ := set . "value" (float64 $digits) }}
  {{- else }}
    {{- include "argocd.values.refuse" (dict "reader" .
      "problem" (printf "is %s" (toJson .given))
      "remedy" (printf "Set a whole number from %d to %d" $min $max)) }}
  {{- end }}
{{- end }}

{{- define "argocd.values.choice" }}
  {{- $word := toString .given }}
  {{- if or (has $word .rule.choices) (and .rule.anycase (has (lower $word) .rule.choices)) }}
    {{- $_ := set . "value" $word }}
  {{- else }}
    {{- include "argocd.values.refuse" (dict "reader" .
      "problem" (printf "is %s" (ternary "a map" (toJson .given) (kindIs "map" .given)))
      "remedy" (printf "Set one of %s" (join ", " .rule.choices))) }}
  {{- end }}
{{- end }}

{{- define "argocd.values.text" }}
  {{- $_ := set . "value" (include "argocd.text" .given) }}
  {{- if .rule.format }}{{ include "argocd.values.format" (dict "reader" . "key" .key "text" .value) }}{{ end }}
  {{- if kindIs "bool" .given }}
    {{- include "argocd.warn" (dict "id" "read-as-boolean" "root" .root "key" .key
      "problem" "takes text, but YAML read it as a boolean"
      "remedy" "Put it in quotes") }}
  {{- else if kindIs "float64" .given }}
    {{- include "argocd.values.lostDigits" (dict "reader" . "key" .key "number" .given) }}
  {{- end }}
{{- end }}

{{/* (dict reader key text): holds a text to the reader's entry in files/formats.yaml. */}}
{{- define "argocd.values.format" }}
  {{- $format := get .reader.tables.formats .reader.rule.format }}
  {{- $isFilledLater := or (include "argocd.hasPlaceholder" .text) (and .reader.rule.templated (contains "{{" .text)) }}
  {{- if not (or $isFilledLater (regexMatch (printf "^(?:%s)$" $format.pattern) .text)) }}
    {{- $message := dict "id" "bad-value" "root" .reader.root "reader" .reader "key" .key
      "problem" (printf "is %q" .text)
      "remedy" (printf "Set %s" $format.wanted) }}
    {{- if $format.harmless }}
      {{- include "argocd.warn" $message }}
    {{- else }}
      {{- include "argocd.values.refuse" $message }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict reader key number): warns of a text that YAML may have shortened: 1.10, the tag 7.0, or over 15 digits. */}}
{{- define "argocd.values.lostDigits" }}
  {{- $isShortTag := and (eq (toString .reader.rule.format) "tag") (lt .number 100.0) }}
  {{- if or (ne (floor .number) .number) (gt .number 9e15) $isShortTag }}
    {{- include "argocd.warn.readAsNumber" (dict "root" .reader.root "key" .key) }}
  {{- end }}
{{- end }}

{{/* (dict root key) */}}
{{- define "argocd.warn.readAsNumber" }}
  {{- include "argocd.warn" (dict "id" "read-as-number" "root" .root "key" .key
    "problem" "takes text, but YAML read it as a number, which may have lost digits"
    "remedy" "Put it in quotes") }}
{{- end }}
