{{/* Reads a list, or a map by name in its place. */}}
{{- define "argocd.values.list" }}
  {{- $_ := set . "value" list }}
  {{- $isMap := kindIs "map" .given }}
  {{- if and $isMap (include "argocd.values.lacksDash" .) }}
    {{- include "argocd.values.refuse" (dict "reader" .
      "problem" "is one entry, not a list of them"
      "remedy" "Put a dash before its first field") }}
  {{- else if or (kindIs "slice" .given) (and $isMap (or (eq .rule.kind "named") .rule.orMap)) }}
    {{- $_ := set . "value" (printf "[%s]" (include "argocd.values.entries" . | trimSuffix ",") | fromJsonArray) }}
  {{- else if .given }}
    {{- include "argocd.values.refuse" (dict "reader" . "problem" "must be a list") }}
  {{- end }}
{{- end }}

{{/* Not empty if a map by name is really a single entry: it has the fields that each entry needs. */}}
{{- define "argocd.values.lacksDash" }}
  {{- $id := .rule.id | default (list "kind") | first }}
  {{- $hasID := and (kindIs "string" (index .given $id)) (index .given $id) }}
  {{- /* A variable may well be called `name`, but hardly beside one called `value`. */}}
  {{- $mayBeOwnName := and .rule.scalar (not (pick .given "value" "valueFrom")) }}
  {{- if and $hasID (not $mayBeOwnName) }}true{{ end }}
{{- end }}

{{/* The sound entries, each as JSON and a comma. They are gathered as text, because `append` copies every time. */}}
{{- define "argocd.values.entries" }}
  {{- $isMap := kindIs "map" .given }}
  {{- range $place, $given := .given }}
    {{- if kindIs "invalid" $given }}{{ continue }}{{ end }}
    {{- $key := printf (ternary "%s.%s" "%s[%d]" $isMap) $.key $place }}
    {{- $name := and $isMap (eq $.rule.kind "named") $place }}
    {{- with include "argocd.values.entry" (dict "reader" $ "key" $key "name" $name "given" $given) }}{{ . }},{{ end }}
  {{- end }}
{{- end }}

{{/* (dict reader key name given): one entry as JSON, if it is sound. It has a name if it stands in a map by name. */}}
{{- define "argocd.values.entry" }}
  {{- $rule := .reader.rule }}
  {{- $takesText := eq (toString $rule.items) "text" }}
  {{- $isScalar := not (eq (kindOf .given) "map" "slice") }}
  {{- $text := or (and (kindIs "map" .given) .given.value) .given }}
  {{- if and (or $takesText $rule.scalar) (kindIs "float64" $text) }}
    {{- include "argocd.values.lostDigits" (dict "reader" .reader "key" .key "number" $text) }}
  {{- end }}

  {{- if and $takesText $isScalar }}
    {{- include "argocd.text" .given | toJson }}
  {{- else if $takesText }}
    {{- include "argocd.values.refuse" (dict "reader" .reader "key" .key
      "problem" "must be text"
      "remedy" "Put it in quotes if it holds a colon or a bracket") }}
  {{- else if kindIs "map" .given }}
    {{- include "argocd.values.mapEntry" (dict "reader" .reader "key" .key "name" .name "entry" (deepCopy .given)) }}
  {{- else if and $isScalar $rule.scalar (or .name (eq $rule.kind "list")) }}
    {{- $entry := dict $rule.scalar (include "argocd.text" .given) }}
    {{- include "argocd.values.mapEntry" (dict "reader" .reader "key" .key "name" .name "entry" $entry) }}
  {{- else if and (eq (toString $rule.items) "object") (kindIs "string" .given) }}
    {{- toJson .given }}
  {{- else if $rule.id }}
    {{- include "argocd.values.refuse" (dict "reader" .reader "key" .key
      "problem" (printf "must be a map with %s" (join " and " $rule.id))) }}
  {{- else }}
    {{- include "argocd.values.refuse" (dict "reader" .reader "key" .key "problem" "must be a map") }}
  {{- end }}
{{- end }}

{{/* (dict reader key name entry): the same for an entry that is a map, and that this may change. */}}
{{- define "argocd.values.mapEntry" }}
  {{- $reader := .reader }}
  {{- $rule := $reader.rule }}
  {{- $entry := .entry }}
  {{- if and .name (has "name" $rule.id) (not $entry.name) }}{{ $_ := set $entry "name" .name }}{{ end }}

  {{- $fault := dict }}
  {{- range $field := $rule.id }}
    {{- $value := index $entry $field }}
    {{- if eq $field "patch" | ternary (kindIs "map" $value) (and (kindIs "string" $value) (not (empty $value))) }}
      {{- continue }}
    {{- else if not (or $value (kindIs "bool" $value)) }}
      {{- $fault = dict "problem" (print "has no " $field)
        "remedy" (print "Each entry needs " (join " and " $rule.id)) }}
    {{- else if eq $field "patch" }}
      {{- $fault = dict "problem" "has a patch that is not a map" "remedy" "Write it as it stands in the object" }}
    {{- else }}
      {{- $fault = dict "problem" (printf "has a %s that is not text" $field) "remedy" "Put it in quotes" }}
    {{- end }}
  {{- end }}

  {{- range $field, $_ := $entry }}
    {{- if and $rule.fields (not (has $field $rule.fields)) }}
      {{- include "argocd.warn" (dict "id" "unread" "root" $reader.root "key" (print $.key "." $field)
        "problem" "is set, but nothing reads it"
        "remedy" (printf "An entry has %s" (join ", " $rule.fields))) }}
    {{- end }}
  {{- end }}

  {{- /* A container's variables and mounts take the same forms as a component's. */}}
  {{- range $field, $given := pick $entry "env" "volumeMounts" }}
    {{- if and $given (not $rule.items) }}
      {{- $list := dict "root" $reader.root "tables" $reader.tables "key" (print $.key "." $field) "off" $reader.off
        "rule" (get $reader.tables.componentRules $field) "given" $given }}
      {{- include "argocd.values.list" $list }}
      {{- $_ := set $entry $field $list.value }}
    {{- end }}
  {{- end }}

  {{- if $fault }}
    {{- include "argocd.values.refuse" (merge (dict "reader" $reader "key" .key) $fault) }}
  {{- else }}
    {{- if not $rule.items }}
      {{- include "argocd.values.typeFields" (dict "types" $reader.tables.fieldTypes "value" $entry) }}
    {{- end }}
    {{- toJson $entry }}
  {{- end }}
{{- end }}
