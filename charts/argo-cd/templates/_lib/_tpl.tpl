{{/* (list $ value) as JSON, with {{ }} expanded string by string: toYaml would fold a long line in mid-action. */}}
{{- define "argocd.tpl" }}
  {{- $root := first . }}
  {{- $value := last . }}
  {{- $json := toJson $value }}
  {{- if not (contains "{{" $json) }}{{ $json }}
  {{- else if kindIs "string" $value }}{{ tpl $value $root | toJson }}
  {{- else if kindIs "slice" $value }}[{{ range $i, $item := $value }}{{ if $i }},{{ end }}{{ include "argocd.tpl" (list $root $item) }}{{ end }}]
  {{- else }}{
    {{- range $i, $key := keys $value | sortAlpha }}
      {{- if $i }},{{ end }}{{ include "argocd.tpl" (list $root $key) }}:{{ include "argocd.tpl" (list $root (index $value $key)) }}
    {{- end }}}
  {{- end }}
{{- end }}
