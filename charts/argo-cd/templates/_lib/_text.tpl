{{/* A value as text: numbers keep their digits, and lists and maps become YAML. */}}
{{- define "argocd.text" }}
  {{- if kindIs "string" . }}{{ . }}
  {{- else if or (kindIs "map" .) (kindIs "slice" .) }}{{ include "argocd.yaml" . }}
  {{- else if not (kindIs "invalid" .) }}{{ toJson . }}
  {{- end }}
{{- end }}

{{/* As argocd.text, for settings that Argo CD splits at commas. */}}
{{- define "argocd.text.commas" }}
  {{- if kindIs "slice" . }}
    {{- range $i, $item := . }}{{ if $i }},{{ end }}{{ include "argocd.text" $item }}{{ end }}
  {{- else }}{{ include "argocd.text" . }}
  {{- end }}
{{- end }}

{{/* (list $target $map...): copies entries into $target as text. Later maps win, and null removes a key. */}}
{{- define "argocd.text.into" }}
  {{- $target := first . }}
  {{- range rest . }}
    {{- range $key, $value := . }}
      {{- if kindIs "string" $value }}{{ $_ := set $target $key $value }}
      {{- else if kindIs "invalid" $value }}{{ $_ := unset $target $key }}
      {{- else }}{{ $_ := set $target $key (include "argocd.text" $value) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (list $map...): the same, as one line of JSON for a manifest. */}}
{{- define "argocd.text.map" }}
  {{- $map := dict }}
  {{- include "argocd.text.into" (prepend . $map) }}
  {{- toJson $map }}
{{- end }}

{{/* (list $parent field...): turns those maps' values into text, and drops the maps that are empty. */}}
{{- define "argocd.text.fields" }}
  {{- range $field := rest . }}
    {{- $map := dict }}
    {{- with index (first $) $field }}{{ include "argocd.text.into" (list $map .) }}{{ end }}
    {{- if $map }}{{ $_ := set (first $) $field $map }}{{ else }}{{ $_ := unset (first $) $field }}{{ end }}
  {{- end }}
{{- end }}
