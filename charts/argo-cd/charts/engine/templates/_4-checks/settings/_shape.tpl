{{/*
(dict setting key value type): holds a value to a type of files/rules.json, and all that is in it. A type is the name of
a struct or a format, or "any", "[]T", "map T", or "yaml T" for a text that holds a T. `setting` is a dict of:
  root         Helm's root context
  effect       what a value does that cannot be read: "so the controller exits"
  reader       optional: who reads it, if not Argo CD
  isFatal      optional: that is an error
  showsValue   optional: a message may repeat the value, unless it is inside a document
*/}}
{{- define "argocd.checks.shape" }}
  {{- if or (eq .type "any") (kindIs "invalid" .value) (include "argocd.isPlaceholder" .value) }}
    {{- /* There is nothing to judge. */}}
  {{- else if hasPrefix "yaml " .type }}
    {{- include "argocd.checks.shape.document" . }}
  {{- else if hasPrefix "[]" .type }}
    {{- include "argocd.checks.shape.list" . }}
  {{- else if not (or (hasPrefix "map " .type) (hasKey .setting.root.argocd.rules.types .type)) }}
    {{- include "argocd.checks.format" . }}
  {{- else if not (kindIs "map" .value) }}
    {{- include "argocd.checks.shape.refuse" (dict "place" . "problem" "is not a map"
      "remedy" `Write it as "name: value" pairs, with no "- " before them`) }}
  {{- else if hasPrefix "map " .type }}
    {{- range $name, $value := .value }}
      {{- include "argocd.checks.shape" (dict "setting" $.setting "key" (printf "%s.%q" $.key $name)
        "value" $value "type" (trimPrefix "map " $.type)) }}
    {{- end }}
  {{- else }}
    {{- include "argocd.checks.shape.struct" . }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.shape.list" }}
  {{- if kindIs "slice" .value }}
    {{- range $place, $entry := .value }}
      {{- include "argocd.checks.shape" (dict "setting" $.setting "key" (printf "%s[%d]" $.key $place)
        "value" $entry "type" (trimPrefix "[]" $.type)) }}
    {{- end }}
  {{- else }}
    {{- include "argocd.checks.shape.refuse" (dict "place" . "problem" "is not a list"
      "remedy" `Put "- " before each entry, or the entries in [brackets]`) }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.shape.struct" }}
  {{- $struct := get .setting.root.argocd.rules.types .type }}
  {{- range $name, $value := .value }}
    {{- $type := get $struct.fields $name }}
    {{- range $field, $itsType := and (not $type) $struct.anyCase $struct.fields | default dict }}
      {{- if eq (lower $field) (lower $name) }}{{ $type = $itsType }}{{ end }}
    {{- end }}
    {{- if and (eq $type "string" "text") (kindIs "string" $value) }}
      {{- /* Most fields are such, and there may be thousands. */}}
    {{- else if $type }}
      {{- include "argocd.checks.shape" (dict "setting" $.setting "key" (print $.key "." $name)
        "value" $value "type" $type) }}
    {{- else if not (or (include "argocd.isLeftover" $value) (include "argocd.hasPlaceholder" $name)) }}
      {{- include "argocd.warn.unknownField" (dict "root" $.setting.root "reader" $.setting.reader
        "key" $.key "field" $name "fields" $struct.fields) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.shape.document" }}
  {{- $type := trimPrefix "yaml " .type }}
  {{- $parsed := dict }}
  {{- if kindIs "string" .value }}
    {{- $parsed = include "argocd.yamlText" .value | fromJson }}
  {{- else }}
    {{- include "argocd.checks.shape.refuse" (dict "place" . "problem" "is not a text"
      "remedy" `Put a "|" after its name, since Argo CD wants this YAML inside a text`) }}
  {{- end }}
  {{- if hasKey $parsed "error" }}
    {{- include "argocd.checks.shape.refuse" (dict "place" . "id" "unreadable"
      "problem" (print "is not YAML" $parsed.error)
      "remedy" "Check its indentation, and put quotes around a text that starts with *, {{ or @") }}
  {{- else if hasKey $parsed "value" }}
    {{- include "argocd.checks.shape" (dict "setting" (omit .setting "showsValue") "key" .key "id" "unreadable"
      "value" $parsed.value "type" $type) }}
  {{- end }}
{{- end }}

{{/* (dict place [id] problem remedy): `place` is the dict of argocd.checks.shape. */}}
{{- define "argocd.checks.shape.refuse" }}
  {{- $setting := .place.setting }}
  {{- include "argocd.refuseOrWarn" (dict "isFatal" $setting.isFatal "id" (or .id .place.id "bad-value")
    "root" $setting.root "key" .place.key
    "problem" (printf "%s, %s" .problem $setting.effect)
    "remedy" .remedy) }}
{{- end }}

{{/* (dict root key field fields [reader]): `fields` has the type of each field that there is. */}}
{{- define "argocd.warn.unknownField" }}
  {{- $known := keys .fields | sortAlpha }}
  {{- $remedy := printf "The fields there are %s" (join ", " $known) }}
  {{- range $name, $type := .fields }}
    {{- if hasSuffix (lower $.field) (lower $name) }}{{ $remedy = printf "Did you mean %s?" $name }}{{ end }}
  {{- end }}
  {{- with include "argocd.nearest" (dict "word" .field "known" $known "strict" true) }}
    {{- $remedy = printf "Did you mean %s?" . }}
  {{- end }}
  {{- $homes := list }}
  {{- range $name, $type := .fields }}
    {{- if dig $type "fields" $.field "" $.root.argocd.rules.types }}{{ $homes = append $homes $name }}{{ end }}
  {{- end }}
  {{- with $homes }}{{ $remedy = printf "It belongs under %s" (join " or " .) }}{{ end }}
  {{- /* A lost space or line break may have joined a password to the name. */}}
  {{- include "argocd.warn" (dict "id" "unread" "root" .root "key" (print .key "." (regexFind `^[-.\w]*` .field))
    "problem" (printf "is set, but %s does not read it" (.reader | default "Argo CD"))
    "remedy" $remedy) }}
{{- end }}
