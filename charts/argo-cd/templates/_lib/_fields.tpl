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

{{/* A list as manifest lines, to follow the chart's own entries. */}}
{{- define "argocd.items" }}
  {{- range . }}
- {{ toJson . }}
  {{- end }}
{{- end }}
