{{/* Not empty unless the value is null, "", [] or {}. Unlike `if`, it counts false and 0. */}}
{{- define "argocd.isSet" }}
  {{- if or . (has (kindOf .) (list "bool" "float64" "int64" "int")) }}true{{ end }}
{{- end }}

{{/* One manifest line for each entry of a map that is set. */}}
{{- define "argocd.fields" }}
  {{- range $key, $value := . }}
    {{- if include "argocd.isSet" $value }}
{{ $key }}: {{ toJson $value }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Escapes the characters that JSON strings may hold and YAML may not. */}}
{{- define "argocd.yaml.escape" }}
  {{- $text := . }}
  {{- range regexFindAll `[\x7f-\x9f\x{feff}\x{fffe}\x{ffff}]` . -1 | uniq }}
    {{- $text = replace . (printf "%+q" . | trimAll `"` | replace `\x` `\u00`) $text }}
  {{- end }}
  {{- $text }}
{{- end }}

{{/*
A value as a YAML document. toYaml mangles a few rare texts, and Helm trims documents and deletes "<no value>",
so a value that would not come back the same is written as JSON.
*/}}
{{- define "argocd.yaml" }}
  {{- $json := toJson . }}
  {{- $yaml := toYaml . }}
  {{- if or (not $yaml) (contains `\` $json) (contains "\u0085" $json) }}
    {{- $seen := print (replace "<no value>" "" $yaml | trim) "\n" }}
    {{- if ne $json (ternary (fromYamlArray $seen) (fromYaml $seen) (kindIs "slice" .) | toJson) }}
      {{- $yaml = toPrettyJson . | include "argocd.yaml.escape" }}
    {{- end }}
  {{- end }}
  {{- print $yaml "\n" }}
{{- end }}
