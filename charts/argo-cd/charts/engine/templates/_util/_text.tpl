{{/* A value as text: numbers keep their digits, and lists and maps become YAML. */}}
{{- define "argocd.text" }}
  {{- if kindIs "string" . }}
    {{- . }}
  {{- else if eq (kindOf .) "map" "slice" }}
    {{- include "argocd.text.document" . }}
  {{- else if not (kindIs "invalid" .) }}
    {{- toJson . }}
  {{- end }}
{{- end }}

{{/* (dict name value): as argocd.text, but a list is joined by what Argo CD splits that setting at. */}}
{{- define "argocd.text.setting" }}
  {{- if kindIs "slice" .value }}
    {{- $separator := "," }}
    {{- if eq .name "reposerver.plugin.tar.exclusions" "server.api.content.types" }}{{ $separator = ";" }}{{ end }}
    {{- if eq .name "server.content.security.policy" }}{{ $separator = "; " }}{{ end }}
    {{- if regexMatch `\.tls\.(ciphers|curvepreferences)$` .name }}{{ $separator = ":" }}{{ end }}
    {{- if hasPrefix "kustomize.buildOptions" .name }}{{ $separator = " " }}{{ end }}
    {{- range $place, $entry := .value }}
      {{- if $place }}{{ $separator }}{{ end }}
      {{- include "argocd.text" $entry }}
    {{- end }}
  {{- else }}
    {{- include "argocd.text" .value }}
  {{- end }}
{{- end }}

{{/* Takes annotations, and gives them as JSON. A list or map among them was JSON that lacked its quotes. */}}
{{- define "argocd.text.annotations" }}
  {{- $annotations := dict }}
  {{- range $name, $value := . }}
    {{- $_ := set $annotations $name (ternary (toRawJson $value) $value (eq (kindOf $value) "map" "slice")) }}
  {{- end }}
  {{- toJson $annotations }}
{{- end }}

{{/* (dict into maps): copies the entries of a list of maps, as text. Later maps win, and null removes a key. */}}
{{- define "argocd.text.copy" }}
  {{- range .maps }}
    {{- range $name, $value := . }}
      {{- if kindIs "string" $value }}
        {{- $_ := set $.into $name $value }}
      {{- else if kindIs "invalid" $value }}
        {{- $_ := unset $.into $name }}
      {{- else }}
        {{- $_ := set $.into $name (include "argocd.text" $value) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes a list of maps, and gives the same as JSON, for a manifest. */}}
{{- define "argocd.text.map" }}
  {{- $texts := dict }}
  {{- include "argocd.text.copy" (dict "into" $texts "maps" .) }}
  {{- toJson $texts }}
{{- end }}

{{/* (dict parent field): makes text of the entries of a map in its place, and removes the map if that leaves none. */}}
{{- define "argocd.text.convert" }}
  {{- $texts := dict }}
  {{- with index .parent .field }}{{ include "argocd.text.copy" (dict "into" $texts "maps" (list .)) }}{{ end }}
  {{- if $texts }}
    {{- $_ := set .parent .field $texts }}
  {{- else }}
    {{- $_ := unset .parent .field }}
  {{- end }}
{{- end }}

{{/*
A list or map as the YAML that a setting holds. Clusters store this text, so its form must not change.
toYaml mangles a few rare texts, and a value with one of those is written as JSON.
*/}}
{{- define "argocd.text.document" }}
  {{- $json := toJson . }}
  {{- $yaml := print (toYaml . | replace "<no value>" "" | trim) "\n" }}
  {{- $readBack := ternary (fromYamlArray $yaml) (fromYaml $yaml) (kindIs "slice" .) }}
  {{- $hasOddLineEnds := or (contains `\u202` $json) (contains "\u0085" $json) (regexMatch `\|\d?\+\n` $yaml) }}
  {{- if and (eq $json (toJson $readBack)) (not $hasOddLineEnds) }}
    {{- $yaml }}
  {{- else if kindIs "slice" . }}
    {{- println $json | include "argocd.escapeForYaml" }}
  {{- else }}
    {{- range $name, $value := . }}
      {{- printf "%s: %s\n" (toJson $name) (toJson $value) | include "argocd.escapeForYaml" }}
    {{- end }}
  {{- end }}
{{- end }}
