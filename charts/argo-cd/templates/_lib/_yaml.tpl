{{/* Escapes the characters that JSON strings may hold and YAML may not. */}}
{{- define "argocd.yaml.escape" }}
  {{- $text := . }}
  {{- range regexFindAll `[\x7f-\x9f\x{feff}\x{fffe}\x{ffff}]` . -1 | uniq }}
    {{- $text = replace . (printf "%+q" . | trimAll `"` | replace `\x` `\u00`) $text }}
  {{- end }}
  {{- $text }}
{{- end }}

{{/*
A list or map as YAML. toYaml mangles a few rare texts, and Helm trims documents and deletes "<no value>".
So if the value would not come back the same, wherever it stands and however deep, it is written as JSON.
*/}}
{{- define "argocd.yaml" }}
  {{- $json := toJson . }}
  {{- $yaml := toYaml . }}
  {{- if or (not $yaml) (contains `\` $json) (contains "\u0085" $json) }}
    {{- $seen := print (replace "<no value>" "" $yaml | trim) "\n" }}
    {{- $fragile := or (contains `\u202` $json) (contains "\u0085" $json) (regexMatch `\|\d?\+\n` $seen) }}
    {{- if kindIs "slice" . }}
      {{- if or $fragile (ne $json (fromYamlArray $seen | toJson)) }}{{ $yaml = include "argocd.yaml.escape" $json }}{{ end }}
    {{- else if or $fragile (ne $json (fromYaml $seen | toJson)) }}
      {{- $yaml = "" }}
      {{- range $key, $value := . }}{{ $yaml = printf "%s\n%s: %s" $yaml (toJson $key) (toJson $value) }}{{ end }}
      {{- $yaml = trim $yaml | include "argocd.yaml.escape" }}
    {{- end }}
  {{- end }}
  {{- print $yaml "\n" }}
{{- end }}

{{/* A workload as YAML, with one line for each variable. They are half of the chart's output, and toYaml is slow. */}}
{{- define "argocd.yaml.workload" }}
{{- $pod := .spec.template }}
{{- include "argocd.yaml" (omit . "spec") -}}
spec:
  {{- include "argocd.yaml.nested" (list 2 (omit .spec "template")) }}
  template:
    {{- include "argocd.yaml.nested" (list 4 (omit $pod "spec")) }}
    spec:
      containers:
      {{- range $pod.spec.containers }}
      - name: {{ toJson .name }}
        {{- include "argocd.yaml.nested" (list 8 (omit . "name" "env")) }}
        {{- with and (kindIs "slice" .env) .env }}
        env:
        {{- include "argocd.items" . | include "argocd.yaml.escape" | trim | nindent 8 }}
        {{- end }}
      {{- end }}
      {{- include "argocd.yaml.nested" (list 6 (omit $pod.spec "containers")) }}
{{- end }}

{{- define "argocd.yaml.nested" }}
  {{- with last . }}{{ include "argocd.yaml" . | trimSuffix "\n" | nindent (first $) }}{{ end }}
{{- end }}
