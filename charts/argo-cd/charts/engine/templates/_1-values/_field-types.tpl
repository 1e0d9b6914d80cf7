{{/*
(dict types value): gives the fields of a Kubernetes structure, in place, the types of files/field-types.yaml.
So `runAsUser: "999"` loses its quotes, and the `value: true` of a variable gains them.
*/}}
{{- define "argocd.values.typeFields" }}
  {{- $parent := .value }}
  {{- range $field, $value := $parent }}
    {{- $type := and (kindIs "map" $parent) (get $.types $field) | toString }}
    {{- $kind := kindOf $value }}
    {{- if and (eq $type "freeTexts") (eq $kind "map") }}
      {{- continue }}
    {{- else if and (eq $type "listOfTexts") (eq $kind "slice") }}
      {{- $_ := set $parent $field (include "argocd.values.listOfTexts" $value | fromJsonArray) }}
    {{- else if eq $kind "map" "slice" }}
      {{- include "argocd.values.typeFields" (dict "types" $.types "value" $value) }}
    {{- else if and (eq $type "boolean") (has $value (list "true" "false")) }}
      {{- $_ := set $parent $field (eq $value "true") }}
    {{- else if and (eq $type "integer") (eq $kind "string") (regexMatch `^(0|[1-9]\d*)$` $value) }}
      {{- $_ := set $parent $field (int64 $value) }}
    {{- else if and (eq $type "textOfPair") (eq $kind "bool" "float64" "int64") }}
      {{- if pick $parent "name" "key" "operator" }}{{ $_ := set $parent $field (toJson $value) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* A list as JSON, with its numbers and booleans as text. */}}
{{- define "argocd.values.listOfTexts" }}
  {{- $entries := list }}
  {{- range $entry := . }}
    {{- if eq (kindOf $entry) "bool" "float64" "int64" }}{{ $entry = toJson $entry }}{{ end }}
    {{- $entries = append $entries $entry }}
  {{- end }}
  {{- toJson $entries }}
{{- end }}
