{{/* Reads a list, or a map by name in its place. The entries are gathered as JSON, because `append` is quadratic. */}}
{{- define "argocd.values.list" }}
  {{- $json := "" }}
  {{- if or (kindIs "slice" .given) (and (kindIs "map" .given) (or (eq .rule.kind "named") .rule.orMap)) }}
    {{- $json = include "argocd.values.entries" . | trimSuffix "," }}
    {{- if not .rule.items }}{{ $json = include "argocd.values.retyped" $json }}{{ end }}
    {{- include "argocd.warn.when" (list . (and .rule.orMap .given (kindIs "map" .given)) " is a map, so its keys are ignored and its values are the objects. Write a list.") }}
  {{- else if .given }}
    {{- include "argocd.values.refuse" (list . " must be a list.") }}
  {{- end }}
  {{- $_ := set . "value" (print "[" $json "]" | fromJsonArray) }}
{{- end }}

{{/* The sound entries, each as JSON and a comma. */}}
{{- define "argocd.values.entries" }}
  {{- $rule := .rule }}
  {{- $items := .rule.items | default "map" }}
  {{- $byName := and (kindIs "map" .given) (eq $rule.kind "named") }}
  {{- range $at, $entry := .given }}
    {{- if kindIs "invalid" $entry }}{{ continue }}{{ end }}
    {{- $below := printf (ternary ".%s" "[%d]" (kindIs "map" $.given)) $at }}
    {{- $isScalar := not (eq (kindOf $entry) "map" "slice") }}
    {{- $text := and (or $rule.scalar (eq $items "text")) (or (and (kindIs "map" $entry) $entry.value) $entry) }}
    {{- if kindIs "float64" $text }}{{ include "argocd.values.lostDigits" (list $ $below $text) }}{{ end }}
    {{- if and $isScalar $rule.scalar (or $byName (eq $rule.kind "list")) }}{{ $entry = dict $rule.scalar (include "argocd.text" $entry) }}{{ end }}
    {{- $problem := "" }}
    {{- if eq $items "text" }}
      {{- if not $isScalar }}{{ $problem = "must be text. Put it in quotes if it holds a colon or a bracket" }}{{ end }}
      {{- $entry = include "argocd.text" $entry }}
    {{- else if kindIs "map" $entry }}
      {{- if and $byName (has "name" $rule.id) (not $entry.name) }}{{ $entry = set (omit $entry) "name" $at }}{{ end }}
      {{- range $rule.id }}{{ $problem = include "argocd.values.idProblem" (list $rule.id . (index $entry .)) | default $problem }}{{ end }}
      {{- if and $entry.env (eq $items "map") }}
        {{- $env := dict "argocd" $.argocd "key" (print $.key $below ".env") "rule" (dict "kind" "named" "id" (list "name") "scalar" "value") "given" $entry.env "off" $.off }}
        {{- include "argocd.values.list" $env }}
        {{- $entry = set (omit $entry) "env" $env.value }}
      {{- end }}
    {{- else if not (and (eq $items "object") (kindIs "string" $entry)) }}
      {{- $problem = print "must be a map" (ternary "" (print " with " (join " and " $rule.id)) (empty $rule.id)) }}
    {{- end }}
    {{- with $problem }}{{ include "argocd.values.refuse" (list $ (print $below " " . ".")) }}{{ else }}{{ toJson $entry }},{{ end }}
  {{- end }}
{{- end }}

{{/* (list fields field value): what is wrong with one of the fields that every entry needs. Only `patch` is a map. */}}
{{- define "argocd.values.idProblem" }}
  {{- $field := index . 1 }}
  {{- $value := last . }}
  {{- if ternary (kindIs "map" $value) (and (kindIs "string" $value) (ne (toString $value) "")) (eq $field "patch") }}
  {{- else if not (or $value (kindIs "bool" $value)) }}has no {{ $field }}. Each entry needs {{ join " and " (first .) }}
  {{- else if eq $field "patch" }}has a patch that is not a map. Write it as it stands in the object
  {{- else }}has a {{ $field }} that is not text. Put it in quotes
  {{- end }}
{{- end }}
