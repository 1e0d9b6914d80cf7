{{/*
An object as YAML. Data keeps its block form, to be read. The rest is JSON, with a line for each field or list entry,
since toYaml costs several times as much.
*/}}
{{- define "argocd.print" -}}
apiVersion: {{ .apiVersion }}
kind: {{ .kind }}
metadata:
  name: {{ include "argocd.print.name" (toString .metadata.name) }}
{{- print (include "argocd.print.fields" (list "\n  " (omit .metadata "name")))
  (include "argocd.print.fields" (list "\n" (omit . "apiVersion" "kind" "metadata" "data"))) | include "argocd.yaml.escape" }}
{{- with .data }}{{ print "\n" (include "argocd.yaml" (dict "data" .)) }}{{ end }}
{{- end }}

{{/* A valid name of this shape cannot be taken for a number or a boolean. */}}
{{- define "argocd.print.name" }}{{ if and (ge . "a") (contains "-" .) }}{{ . }}{{ else }}{{ toJson . }}{{ end }}{{ end }}

{{/* (list lineStart map) */}}
{{- define "argocd.print.fields" }}
  {{- $line := first . }}
  {{- range $key, $value := last . }}
    {{- $line }}{{ if trimAll "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" $key }}{{ toJson $key }}{{ else }}{{ $key }}{{ end }}:
    {{- if not $value }} {{ toJson $value }}
    {{- else if and (eq $key "containers" "initContainers") (kindIs "slice" $value) }}
      {{- range $value }}{{ $line }}- name: {{ toJson .name }}{{ include "argocd.print.fields" (list (print $line "  ") (omit . "name")) }}{{ end }}
    {{- else if and (eq $key "env") (kindIs "slice" $value) }}
      {{- /* A text here is the chart's own lines, since argocd.pod.finish refuses any other. */}}
      {{- range $value }}{{ if kindIs "string" . }}{{ replace "\n" $line . }}{{ else }}{{ $line }}- {{ toJson . }}{{ end }}{{ end }}
    {{- else if kindIs "slice" $value }}
      {{- range $value }}{{ $line }}- {{ toJson . }}{{ end }}
    {{- else if and (eq $key "metadata" "spec" "template") (kindIs "map" $value) }}
      {{- include "argocd.print.fields" (list (print $line "  ") $value) }}
    {{- else }} {{ toJson $value }}
    {{- end }}
  {{- end }}
{{- end }}
