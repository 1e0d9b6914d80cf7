{{/*
An object as YAML. Data keeps its block form, to be read. The rest is JSON, with a line for each field or list entry,
since toYaml costs several times as much.
*/}}
{{- define "argocd.print" -}}
{{- $name := toString .metadata.name -}}
apiVersion: {{ .apiVersion }}
kind: {{ .kind }}
metadata:
  {{- /* A valid name of this shape cannot be taken for a number or a boolean. */}}
  name: {{ ternary $name (toJson $name) (and (ge $name "a") (contains "-" $name)) }}
{{- print (include "argocd.print.fields" (list "\n  " (omit .metadata "name")))
  (include "argocd.print.fields" (list "\n" (omit . "apiVersion" "kind" "metadata" "data"))) | include "argocd.yaml.escape" }}
{{- with .data }}{{ print "\n" (include "argocd.yaml" (dict "data" .)) }}{{ end }}
{{- end }}

{{/* (list lineStart map) */}}
{{- define "argocd.print.fields" }}
  {{- $line := first . }}
  {{- range $key, $value := last . }}
    {{- $line }}{{ if trimAll "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" $key }}{{ toJson $key }}{{ else }}{{ $key }}{{ end }}:
    {{- if not $value }} {{ toJson $value }}
    {{- else if and (eq $key "containers" "initContainers") (kindIs "slice" $value) }}
      {{- range $value }}{{ $line }}- name: {{ toJson .name }}{{ include "argocd.print.fields" (list (print $line "  ") (omit . "name")) }}{{ end }}
    {{- else if kindIs "slice" $value }}
      {{- range $value }}{{ $line }}- {{ toJson . }}{{ end }}
    {{- else if and (eq $key "metadata" "spec" "template") (kindIs "map" $value) }}
      {{- include "argocd.print.fields" (list (print $line "  ") $value) }}
    {{- else }} {{ toJson $value }}
    {{- end }}
  {{- end }}
{{- end }}
