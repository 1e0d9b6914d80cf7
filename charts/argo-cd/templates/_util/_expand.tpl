{{/* (dict root value): the value as JSON, with `tpl` applied text by text. toYaml would fold a line in mid-action. */}}
{{- define "argocd.expand" }}
  {{- $json := toJson .value }}
  {{- if not (contains "{{" $json) }}
    {{- $json }}
  {{- else if kindIs "string" .value }}
    {{- tpl .value .root | toJson }}
  {{- else if kindIs "slice" .value }}[
    {{- range $place, $entry := .value }}
      {{- if $place }},{{ end }}
      {{- include "argocd.expand" (dict "root" $.root "value" $entry) }}
    {{- end }}]
  {{- else }}{
    {{- range $place, $name := keys .value | sortAlpha }}
      {{- if $place }},{{ end }}
      {{- include "argocd.expand" (dict "root" $.root "value" $name) }}:
      {{- include "argocd.expand" (dict "root" $.root "value" (index $.value $name)) }}
    {{- end }}}
  {{- end }}
{{- end }}

{{/* (dict root text): one text, expanded. `tpl` copies every template of the chart, so it runs only where it must. */}}
{{- define "argocd.expandText" }}
  {{- if contains "{{" .text }}{{ tpl .text .root }}{{ else }}{{ .text }}{{ end }}
{{- end }}
