{{/* A map or list as block YAML, with no final line end. */}}
{{- define "argocd.yaml" }}{{ include "argocd.yaml.collection" (dict "value" .) }}{{ end }}

{{/*
(dict value [onlyTexts]), where `onlyTexts` says that Kubernetes takes only text as its entries.
toYaml is the quick way, but it gets only what holds nothing but single ASCII words. It folds long lines,
puts some multi-line texts on one, and mangles a few. So this goes down to each other text.
*/}}
{{- define "argocd.yaml.collection" }}
  {{- if include "argocd.yaml.isWords" .value }}
    {{- toYaml .value }}
  {{- else }}
    {{- $lineEnd := "" }}
    {{- range $name, $value := .value }}
      {{- $lineEnd }}
      {{- if kindIs "map" $.value }}
        {{- include "argocd.yaml.field" (dict "name" $name "value" $value "onlyTexts" $.onlyTexts) }}
      {{- else if eq (kindOf $value) "map" "slice" }}
        {{- $entry := include "argocd.yaml.collection" (dict "value" $value) }}
        {{- print "- " (include "argocd.yaml.nest" $entry) }}
      {{- else }}
        {{- print "- " (include "argocd.yaml.scalar" (dict "value" $value "onlyTexts" $.onlyTexts)) }}
      {{- end }}
      {{- $lineEnd = "\n" }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Not empty if no text of a value has a space, a placeholder, or anything that JSON escapes or ASCII lacks. */}}
{{- define "argocd.yaml.isWords" }}
  {{- if not (regexMatch `[^!-~]|[\\$]` (toJson .)) }}true{{ end }}
{{- end }}

{{/* (dict name value onlyTexts) */}}
{{- define "argocd.yaml.field" }}
  {{- $holdsTexts := or .onlyTexts (eq .name "value") }}
  {{- if kindIs "map" .value }}
    {{- $holdsTexts = eq .name "annotations" "data" "labels" "matchLabels" "nodeSelector" "selector" "stringData" }}
  {{- else if kindIs "slice" .value }}
    {{- $holdsTexts = eq .name "args" "command" "values" }}
  {{- end }}
  {{- $below := dict "value" .value "onlyTexts" $holdsTexts }}
  {{- if regexMatch `^[!-~]{1,100}$` .name }}
    {{- toYaml .name }}:
  {{- else }}
    {{- toRawJson .name | include "argocd.escapeForYaml" }}:
  {{- end }}
  {{- if and .value (kindIs "map" .value) }}
    {{- print "\n" (include "argocd.yaml.collection" $below) | include "argocd.yaml.nest" }}
  {{- else if and .value (kindIs "slice" .value) }}
    {{- print "\n" (include "argocd.yaml.collection" $below) }}
  {{- else }}
    {{- print " " (include "argocd.yaml.scalar" $below) }}
  {{- end }}
{{- end }}

{{/* (dict value onlyTexts). A placeholder has no quotes where it may be filled in with a number. */}}
{{- define "argocd.yaml.scalar" }}
  {{- if not (kindIs "string" .value) }}
    {{- toJson .value }}
  {{- else if include "argocd.yaml.isWords" .value }}
    {{- toYaml .value }}
  {{- else if and (not .onlyTexts) (include "argocd.isPlaceholder" .value) }}
    {{- .value }}
  {{- else }}
    {{- include "argocd.yaml.text" .value }}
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
  {{- /* JSON never holds a NUL, so that can stand for an escaped backslash, which an n may follow. */}}
  {{- $json := toRawJson . | trimPrefix `"` | trimSuffix `"` | replace `\\` "\x00" }}
  {{- $json = regexReplaceAll `(^|\\n) ` $json `${1}\ ` | replace "<no value>" `\u003cno value>` }}
  {{- $json = replace `\n` "\\n\\\n  " $json | trimSuffix "\\\n  " | replace "\x00" `\\` }}
  {{- printf `"%s"` $json | include "argocd.escapeForYaml" }}
{{- end }}

{{/* Indents every line by two but the first, and leaves blank lines blank. */}}
{{- define "argocd.yaml.nest" }}
  {{- regexReplaceAll `\n([^\n])` . "\n  $1" }}
{{- end }}
