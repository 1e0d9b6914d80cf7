{{/*
A map or list as block YAML, with no final line end.

toYaml is the quick way, but it gets only what holds nothing but single ASCII words. It folds long lines, puts some
multi-line texts on one, and mangles a few. So this goes down to each other text, and argocd.yaml.text writes that.
*/}}
{{- define "argocd.yaml" }}
  {{- if not (regexMatch `[^!-~]|\\` (toJson .)) }}
    {{- toYaml . }}
  {{- else if gt (len .) 1 }}
    {{- $lineEnd := "" }}
    {{- range $name, $value := . }}
      {{- $lineEnd }}{{ include "argocd.yaml" (ternary (dict (toString $name) $value) (list $value) (kindIs "map" $)) }}
      {{- $lineEnd = "\n" }}
    {{- end }}
  {{- else if kindIs "map" . }}
    {{- range $name, $value := . }}{{ include "argocd.yaml.field" (dict "name" $name "value" $value) }}{{ end }}
  {{- else }}
    {{- range $entry := . }}{{ include "argocd.yaml.listEntry" $entry }}{{ end }}
  {{- end }}
{{- end }}

{{/* (dict name value) */}}
{{- define "argocd.yaml.field" }}
  {{- if regexMatch `^[!-~]*$` .name }}
    {{- toYaml .name }}:
  {{- else }}
    {{- toJson .name | include "argocd.escapeForYaml" }}:
  {{- end }}
  {{- if kindIs "string" .value }}
    {{- print " " (include "argocd.yaml.text" .value) }}
  {{- else if and .value (kindIs "map" .value) }}
    {{- print "\n" (include "argocd.yaml" .value) | include "argocd.yaml.nest" }}
  {{- else if and .value (kindIs "slice" .value) }}
    {{- print "\n" (include "argocd.yaml" .value) }}
  {{- else }}
    {{- print " " (toJson .value) }}
  {{- end }}
{{- end }}

{{- define "argocd.yaml.listEntry" }}
  {{- if kindIs "string" . }}
    {{- print "- " (include "argocd.yaml.text" .) }}
  {{- else }}
    {{- print "- " (include "argocd.yaml" . | include "argocd.yaml.nest") }}
  {{- end }}
{{- end }}

{{/* A text as what follows a key or a dash. Helm trims each document, and deletes "<no value>" from it. */}}
{{- define "argocd.yaml.text" }}
  {{- $unprintable := `[\x00-\x08\x0b-\x1f\x7f-\x9f\x{2028}\x{2029}\x{feff}\x{fffe}\x{ffff}]` }}
  {{- $needsEscapes := or (contains "<no value>" .) (regexMatch $unprintable .) }}
  {{- $body := trimSuffix "\n" . }}
  {{- if not (or $needsEscapes (contains "\n" .)) }}
    {{- printf "'%s'" (replace "'" "''" .) }}
  {{- else if and (not $needsEscapes) $body (eq $body (trim $body)) }}
    {{- print (ternary "|" "|-" (hasSuffix "\n" .)) "\n" $body | include "argocd.yaml.nest" }}
  {{- else }}
    {{- include "argocd.yaml.escapedText" . }}
  {{- end }}
{{- end }}

{{/* A text in double quotes. A backslash at the end of each line keeps it to one line of YAML for each of its own. */}}
{{- define "argocd.yaml.escapedText" }}
  {{- $lines := list }}
  {{- range splitList "\n" . }}
    {{- $line := toRawJson . | trimPrefix `"` | trimSuffix `"` | replace "<no value>" `\u003cno value>` }}
    {{- $lines = append $lines (regexReplaceAll `^ ` $line `\ `) }}
  {{- end }}
  {{- printf `"%s"` (join "\\n\\\n  " $lines | trimSuffix "\\\n  ") | include "argocd.escapeForYaml" }}
{{- end }}

{{/* Indents every line by two but the first, and leaves blank lines blank. */}}
{{- define "argocd.yaml.nest" }}
  {{- regexReplaceAll `\n([^\n])` . "\n  $1" }}
{{- end }}
