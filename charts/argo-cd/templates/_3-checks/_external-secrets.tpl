{{/* (dict root key entry known): checks a credential's externalSecret, and prints the fields that it fills. */}}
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
      {{- $isInConfig := and (has "config" $.known) (hasPrefix "config." $field) }}
      {{- if not (or (and (kindIs "map" $reference) $reference.key) (and (kindIs "string" $reference) $reference)) }}
        {{- include "argocd.refuse" (dict "root" $.root "key" (print $key ".data." $field)
          "problem" "names nothing in the store"
          "remedy" "Give it a key") }}
      {{- else if not (or $isInConfig (has $field $.known)) }}
        {{- include "argocd.warn.unknownField" (dict "root" $.root "key" (print $key ".data")
          "field" $field "known" $.known) }}
      {{- else if index $.entry $field }}
        {{- include "argocd.warn" (dict "id" "overridden" "root" $.root "key" (print $.key "." $field)
          "problem" "has no effect, since externalSecret fills that field"
          "remedy" "Remove one of them") }}
      {{- end }}
    {{- end }}
    {{- keys $external.data | join " " }}
  {{- end }}
{{- end }}
