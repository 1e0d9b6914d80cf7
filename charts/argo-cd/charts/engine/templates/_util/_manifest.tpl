{{/* Helpers for manifests: YAML that the chart parses again, and into which values go with toJson. */}}

{{/* Not empty unless the value is null, "", [] or {}. Unlike `if`, it counts false and 0. */}}
{{- define "argocd.isSet" }}
  {{- if or . (eq (kindOf .) "bool" "float64" "int64" "int") }}true{{ end }}
{{- end }}

{{/* A line for each entry of a map that is set. */}}
{{- define "argocd.optionalFields" }}
  {{- range $name, $value := . }}
    {{- if include "argocd.isSet" $value }}
{{ $name }}: {{ toJson $value }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* A line for each entry of a list, to stand among the chart's own entries. */}}
{{- define "argocd.listEntries" }}
  {{- range . }}
- {{ toJson . }}
  {{- end }}
{{- end }}

{{/* (dict into manifest): parses a manifest, and sets each of its fields in the map `into`. */}}
{{- define "argocd.parse" }}
  {{- $fields := include "argocd.escapeForYaml" .manifest | fromYaml }}
  {{- with $fields.Error }}{{ fail (printf "chart bug: a manifest is not valid YAML: %s" .) }}{{ end }}
  {{- range $name, $value := $fields }}{{ $_ := set $.into $name $value }}{{ end }}
{{- end }}

{{/* Escapes the characters that a JSON string may hold and YAML may not. */}}
{{- define "argocd.escapeForYaml" }}
  {{- $text := . }}
  {{- range regexFindAll `[\x7f-\x9f\x{feff}\x{fffe}\x{ffff}]` . -1 | uniq }}
    {{- $escape := printf "%+q" . | trimAll `"` | replace `\x` `\u00` }}
    {{- $text = replace . $escape $text }}
  {{- end }}
  {{- $text }}
{{- end }}

{{/* Not empty if a value holds nothing, however deep: `{a: {b: ""}}` changes no more than `null` does. */}}
{{- define "argocd.isLeftover" }}
  {{- if not (regexReplaceAll `"(\\.|[^"\\])*":|""|null|[\[\]{},]` (toJson .) "") }}true{{ end }}
{{- end }}
