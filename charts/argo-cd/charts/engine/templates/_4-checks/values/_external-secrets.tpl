{{/* (dict root key entry fields secret): checks a credential's externalSecret, and prints the fields it fills. */}}
{{- define "argocd.checks.externalSecret" }}
  {{- $key := print .key ".externalSecret" }}
  {{- $external := .entry.externalSecret }}
  {{- $isWhole := and (kindIs "map" $external) (kindIs "map" $external.secretStoreRef) $external.secretStoreRef.name
    (kindIs "map" $external.data) $external.data }}
  {{- if and $external (not $isWhole) }}
    {{- include "argocd.refuse" (dict "root" .root "key" $key
      "problem" "lacks its store or its data"
      "remedy" "Write it as {secretStoreRef: {name: STORE}, data: {FIELD: {key: KEY}}}") }}
  {{- else if $external }}
    {{- range $field, $_ := omit $external "secretStoreRef" "data" "refreshInterval" }}
      {{- include "argocd.warn" (dict "id" "unread" "root" $.root "key" (print $key "." $field)
        "problem" "is set, but nothing reads it"
        "remedy" "It has secretStoreRef, data and refreshInterval") }}
    {{- end }}
    {{- range $field, $reference := $external.data }}
      {{- $isInConfig := and (hasKey $.fields "config") (hasPrefix "config." $field) }}
      {{- if not (or (and (kindIs "map" $reference) $reference.key) (and (kindIs "string" $reference) $reference)) }}
        {{- include "argocd.refuse" (dict "root" $.root "key" (print $key ".data." $field)
          "problem" "names nothing in the store"
          "remedy" "Give it a key") }}
      {{- else if not (or $isInConfig (hasKey $.fields $field)) }}
        {{- include "argocd.warn.unknownField" (dict "root" $.root "key" (print $key ".data")
          "field" $field "fields" $.fields) }}
      {{- else if index $.entry $field }}
        {{- include "argocd.warn" (dict "id" "overridden" "root" $.root "key" (print $.key "." $field)
          "problem" "has no effect, since externalSecret fills that field"
          "remedy" "Remove one of them") }}
      {{- end }}
    {{- end }}
    {{- $plain := omit .entry "labels" "annotations" }}
    {{- with $plain.config }}{{ $_ := set $plain "config" (include "argocd.clusterConfig" . | fromJson) }}{{ end }}
    {{- include "argocd.checks.notInTheClear" (dict "root" .root "key" .key "entry" $plain
      "external" $external "secret" .secret) }}
    {{- keys $external.data | join " " }}
  {{- end }}
{{- end }}

{{/*
(dict root key entry external secret [prefix]): refuses each credential among the plain fields of an entry with an
externalSecret. `secret` lists the fields that hold one, and `prefix` is how externalSecret.data would name these.
*/}}
{{- define "argocd.checks.notInTheClear" }}
  {{- range $field, $value := omit .entry "externalSecret" }}
    {{- $path := print ($.prefix | default "") $field }}
    {{- $isSecret := or (has (lower $field) (join " " $.secret | lower | splitList " "))
      (regexMatch `(?i)\.env\..*(password|secret|token)[a-z_]*$` $path)
      (regexMatch `^https?://[^/@]*:[^/@]+@` (toString $value)) }}
    {{- if or (not $value) (hasKey $.external.data $path) }}
      {{- /* The store fills it. */}}
    {{- else if and $isSecret (not (hasSuffix "_FILE" $field)) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" (print $.key "." $path)
        "problem" "would stand in the clear in the ExternalSecret, which is no Secret"
        "remedy" (printf "Put it into the store, and name it in externalSecret.data.%q" $path)) }}
    {{- else if kindIs "map" $value }}
      {{- include "argocd.checks.notInTheClear" (dict "root" $.root "key" $.key "entry" $value
        "external" $.external "secret" $.secret "prefix" (print $path ".")) }}
    {{- end }}
  {{- end }}
{{- end }}
