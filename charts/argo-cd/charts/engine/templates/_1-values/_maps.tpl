{{/* Reads a free-form map. Its entries are texts, maps, anything, or (with no `items` hint) Kubernetes' fields. */}}
{{- define "argocd.values.map" }}
  {{- $_ := set . "value" dict }}
  {{- if and .rule.numbered .given (kindIs "slice" .given) }}
    {{- $byNumber := dict }}
    {{- range $place, $entry := .given }}{{ $_ := set $byNumber (toString $place) $entry }}{{ end }}
    {{- $_ := set . "given" $byNumber }}
    {{- include "argocd.warn" (dict "id" "list-for-map" "root" .root "key" .key
      "problem" "is a list, so its Secrets are named by their places, which shift when one is removed"
      "remedy" "Write a map by name") }}
  {{- end }}

  {{- if not (kindIs "map" .given) }}
    {{- if .given }}
      {{- include "argocd.values.refuse" (dict "reader" . "problem" "must be a map") }}
    {{- end }}
  {{- else if .rule.each }}
    {{- include "argocd.values.mapOfSections" . }}
  {{- else if eq (toString .rule.items) "text" }}
    {{- include "argocd.values.mapOfTexts" . }}
  {{- else if eq (toString .rule.items) "map" }}
    {{- include "argocd.values.mapOfMaps" . }}
  {{- else }}
    {{- $_ := set . "value" (deepCopy .given) }}
    {{- if not .rule.items }}
      {{- include "argocd.values.typeFields" (dict "types" .tables.fieldTypes "value" .value) }}
    {{- end }}
  {{- end }}
  {{- if .rule.fields }}{{ include "argocd.values.keepKnownFields" . }}{{ end }}
{{- end }}

{{/* A null stays, to remove the entry of an earlier map. */}}
{{- define "argocd.values.mapOfTexts" }}
  {{- include "argocd.values.joinSplitKeys" (dict "into" .value "from" .given) }}
  {{- range $name, $entry := .value }}
    {{- if kindIs "float64" $entry }}
      {{- include "argocd.values.lostDigits" (dict "reader" $ "key" (print $.key "." $name) "number" $entry) }}
    {{- end }}
    {{- if eq (kindOf $entry) "bool" "float64" "int64" }}{{ $_ := set $.value $name (toJson $entry) }}{{ end }}
  {{- end }}
  {{- /* A templated map keeps its lists and maps until they are expanded. */}}
  {{- if and (hasSuffix "annotations" (lower .key)) (not .rule.templated) }}
    {{- $_ := set . "value" (include "argocd.text.annotations" .value | fromJson) }}
  {{- end }}
{{- end }}

{{/* (dict into from): `--set` nests at each dot. A key that still has one was typed whole, and so its map stays. */}}
{{- define "argocd.values.joinSplitKeys" }}
  {{- $nested := dict }}
  {{- range $name, $entry := .from }}
    {{- $wasSplit := and (kindIs "map" $entry) (not (empty $entry)) (not (regexMatch `[./]` $name)) }}
    {{- $_ := set (ternary $nested $.into $wasSplit) $name $entry }}
  {{- end }}
  {{- include "argocd.flatten" (dict "into" .into "from" $nested) }}
{{- end }}

{{/* Each entry is a section with the keys and defaults of a block of values.blocks.yaml. A null removes it. */}}
{{- define "argocd.values.mapOfSections" }}
  {{- range $name, $given := .given }}
    {{- if kindIs "invalid" $given }}{{ continue }}{{ end }}
    {{- include "argocd.values.sectionOfBlock" (dict "reader" $ "key" (print $.key "." $name) "given" $given
      "section" (print "each." $.rule.each) "defaults" (get $.tables.entries $.rule.each)
      "into" $.value "name" $name) }}
  {{- end }}
{{- end }}

{{/* (dict reader key given section defaults into name): reads a section of a block, and sets it as `name`. */}}
{{- define "argocd.values.sectionOfBlock" }}
  {{- $given := .given }}
  {{- /* Helm lays the values over the defaults only where values.yaml has the key. */}}
  {{- if kindIs "map" $given }}{{ $given = mergeOverwrite (deepCopy .defaults) $given }}{{ end }}
  {{- $entry := dict "root" .reader.root "tables" .reader.tables "key" .key "off" .reader.off "given" $given
    "rule" (dict "kind" "section" "section" .section) "value" (deepCopy .defaults) }}
  {{- include "argocd.values.key" $entry }}
  {{- $_ := set .into .name $entry.value }}
{{- end }}

{{/* The fields of an entry pass as they are, but for those that are sections of the block which `typed` names. */}}
{{- define "argocd.values.mapOfMaps" }}
  {{- $sections := get .tables.entries (toString .rule.typed) | default dict }}
  {{- range $name, $entry := .given }}
    {{- if kindIs "map" $entry }}
      {{- $fields := dict }}
      {{- $_ := set $.value $name $fields }}
      {{- range $field, $value := $entry }}
        {{- $_ := set $fields $field $value }}
        {{- if and (eq $field "labels" "annotations") (kindIs "map" $value) }}
          {{- $_ := set $fields $field dict }}
          {{- include "argocd.values.joinSplitKeys" (dict "into" (get $fields $field) "from" $value) }}
        {{- end }}
        {{- if hasKey $sections $field }}
          {{- include "argocd.values.sectionOfBlock" (dict "reader" $ "key" (print $.key "." $name "." $field)
            "given" $value "section" (printf "each.%s.%s" $.rule.typed $field) "defaults" (get $sections $field)
            "into" $fields "name" $field) }}
        {{- else if kindIs "float64" $value }}
          {{- $key := print $.key "." $name "." $field }}
          {{- include "argocd.values.lostDigits" (dict "reader" $ "key" $key "number" $value) }}
        {{- end }}
      {{- end }}
    {{- else if $entry }}
      {{- include "argocd.values.refuse" (dict "reader" $ "key" (print $.key "." $name)
        "problem" "must be a map of its fields") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The rule's `format` is that of the entries one level down, as in resources.limits.cpu. */}}
{{- define "argocd.values.keepKnownFields" }}
  {{- range $name, $field := .value }}
    {{- $key := print $.key "." $name }}
    {{- if not (has $name $.rule.fields) }}
      {{- $_ := unset $.value $name }}
      {{- include "argocd.warn" (dict "id" "unread" "root" $.root "key" $key
        "problem" "is left out, since there is no such field"
        "remedy" (printf "Use %s" (join ", " $.rule.fields))) }}
    {{- else if and $.rule.format (kindIs "map" $field) }}
      {{- range $entry, $value := $field }}
        {{- with and $value (include "argocd.text" $value) }}
          {{- include "argocd.values.format" (dict "reader" $ "key" (print $key "." $entry) "text" .) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key value): not empty, and an error, if the value has a key that the chart could not print. */}}
{{- define "argocd.values.hasMergeKey" }}
  {{- if and (eq (kindOf .value) "map" "slice") (contains `"\u003c\u003c":` (toJson .value)) }}
    {{- include "argocd.refuse" (dict "root" .root "key" .key
      "problem" `has the key "<<", which Helm takes for YAML's merge key and cannot read back`
      "remedy" "Remove its quotes to merge a map, or rename it") }}
    {{- true }}
  {{- end }}
{{- end }}
