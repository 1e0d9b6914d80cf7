{{/* The arguments of argocd.checks.shape, for a type that is a format of files/setting-formats.yaml. */}}
{{- define "argocd.checks.format" }}
  {{- $rules := .setting.root.argocd.rules }}
  {{- $format := get $rules.formats .type }}
  {{- $text := ternary (include "argocd.text" .value) (toRawJson .value) (empty $format.asJSON) }}
  {{- $wanted := $format.wanted }}
  {{- $fits := true }}
  {{- if $format.choices }}
    {{- $choices := get $rules.choices $format.choices }}
    {{- $wanted = print "one of " (compact $choices | join ", ") }}
    {{- $words := list $text }}
    {{- with $format.separator }}
      {{- $words = regexSplit (printf `\s*%s\s*` .) (trim $text) -1 }}
      {{- $wanted = printf "%s, or several with %q between them" $wanted . }}
    {{- end }}
    {{- range $words }}
      {{- if and $text (not (has . $choices)) }}{{ $fits = false }}{{ end }}
    {{- end }}
  {{- else }}
    {{- $fits = regexMatch (printf "^(?:%s)$" $format.pattern) $text }}
  {{- end }}

  {{- /* In these Argo CD fills in a reference to a Secret first, which always gives a text. */}}
  {{- $isReference := and (regexMatch `"((dex|oidc)\.config|service\.[^"]+)"\.` .key) (kindIs "string" .value)
    (hasPrefix "$" .value) (not (eq .type "bool" "int" "number")) }}
  {{- if not (or $fits $isReference (include "argocd.hasPlaceholder" .value)) }}
    {{- $place := dict "key" .key "setting" .setting }}
    {{- with $format.effect }}{{ $_ := set $place "setting" (dict "root" $.setting.root "effect" .) }}{{ end }}
    {{- if and .setting.showsValue (not $format.secret) }}
      {{- include "argocd.checks.shape.refuse" (dict "place" $place
        "problem" (printf "is %q" $text)
        "remedy" (print "Set " $wanted)) }}
    {{- else }}
      {{- include "argocd.checks.shape.refuse" (dict "place" $place "problem" (print "is not " $wanted)) }}
    {{- end }}
  {{- end }}
{{- end }}
