{{/*
(dict root value [column]): the value as JSON, with `tpl` applied text by text, since toYaml would fold a line in
mid-action. `column` is where toYaml would start the lines of a block that holds the value.
*/}}
{{- define "argocd.expand" }}
  {{- $json := toJson .value }}
  {{- $column := .column | default (ternary 2 0 (kindIs "slice" .value)) | int }}
  {{- if not (contains "{{" $json) }}
    {{- $json }}
  {{- else if and (kindIs "string" .value) $column (regexMatch `\{\{[^}]*\bn?indent\b` .value) }}
    {{- include "argocd.expand.asBlock" . }}
  {{- else if kindIs "string" .value }}
    {{- tpl .value .root | toJson }}
  {{- else if kindIs "slice" .value }}[
    {{- range $place, $entry := .value }}
      {{- if $place }},{{ end }}
      {{- include "argocd.expand" (dict "root" $.root "value" $entry "column" $column) }}
    {{- end }}]
  {{- else }}{
    {{- range $place, $name := keys .value | sortAlpha }}
      {{- if $place }},{{ end }}
      {{- include "argocd.expand" (dict "root" $.root "value" $name) }}:
      {{- include "argocd.expand" (dict "root" $.root "value" (index $.value $name) "column" (add $column 2)) }}
    {{- end }}}
  {{- end }}
{{- end }}

{{/*
(dict root value column): the community chart expands a whole object as YAML text, so files in use count an `indent`
from the object's left edge. One that would leave its block there was counted from the start of its own text.
*/}}
{{- define "argocd.expand.asBlock" }}
  {{- $header := ternary "text: |" "text: |-" (hasSuffix "\n" .value) }}
  {{- $block := tpl (print $header (trimSuffix "\n" .value | nindent (int .column)) "\n") .root | fromYaml }}
  {{- if and (eq (len $block) 1) (kindIs "string" $block.text) }}
    {{- toJson $block.text }}
  {{- else }}
    {{- tpl .value .root | toJson }}
  {{- end }}
{{- end }}

{{/* (dict root text): one text, expanded. `tpl` copies every template of the chart, so it runs only where it must. */}}
{{- define "argocd.expandText" }}
  {{- if contains "{{" .text }}{{ tpl .text .root }}{{ else }}{{ .text }}{{ end }}
{{- end }}
