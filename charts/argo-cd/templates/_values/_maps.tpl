{{/* Reads a free-form map. Its entries are texts, maps, anything, or (with no `items` hint) Kubernetes' fields. */}}
{{- define "argocd.values.map" }}
  {{- $items := .rule.items | default "fields" }}
  {{- $_ := set . "value" (ternary .given dict (kindIs "map" .given)) }}
  {{- if and .given (not (kindIs "map" .given)) }}
    {{- include "argocd.values.refuse" (list . " must be a map.") }}
  {{- else if eq $items "text" }}
    {{- include "argocd.values.texts" (list . "" .value) }}
  {{- else if eq $items "map" }}
    {{- $_ = set . "value" dict }}
    {{- range $name, $entry := .given | default dict }}
      {{- if kindIs "map" $entry }}
        {{- $_ = set $.value $name $entry }}
        {{- include "argocd.values.texts" (list $ (print "." $name) $entry) }}
      {{- else if $entry }}{{ include "argocd.values.refuse" (list $ (printf ".%s must be a map of its fields." $name)) }}
      {{- end }}
    {{- end }}
  {{- else if and (eq $items "fields") .value }}
    {{- $_ = set . "value" (include "argocd.values.retyped" (toJson .value) | fromJson) }}
  {{- end }}
  {{- if .rule.fields }}{{ include "argocd.values.fields" . }}{{ end }}
{{- end }}

{{/* Keeps the known fields of a map. Its `format` is that of the entries one level down, as in resources.limits.cpu. */}}
{{- define "argocd.values.fields" }}
  {{- range $name, $field := .value }}
    {{- if not (has $name $.rule.fields) }}
      {{- $_ := unset $.value $name }}
      {{- include "argocd.warn" (list $ (printf ".%s is left out, since there is no such field. Use %s." $name (join ", " $.rule.fields))) }}
    {{- else if and $.rule.format (kindIs "map" $field) }}
      {{- range $entry, $value := $field }}
        {{- if $value }}{{ include "argocd.values.format" (set (set (omit $) "key" (print $.key "." $name "." $entry)) "value" (include "argocd.text" $value)) }}{{ end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (list key <path below it> map) */}}
{{- define "argocd.values.texts" }}
  {{- range $name, $entry := last . }}
    {{- if kindIs "float64" $entry }}{{ include "argocd.values.lostDigits" (list (first $) (print (index $ 1) "." $name) $entry) }}{{ end }}
  {{- end }}
{{- end }}
