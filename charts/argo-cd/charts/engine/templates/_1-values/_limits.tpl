{{/* Input past these limits is refused before anything walks it. docs/reference/values-checking.md lists them. */}}

{{/* Takes the root context. The chart's walkers recurse, and Helm stops at 1,000 calls with a message of its own. */}}
{{- define "argocd.values.nesting" }}
  {{- $tooDeep := print "\n" (repeat 101 "  ") }}
  {{- range $key, $value := .Values }}
    {{- if contains $tooDeep (toPrettyJson $value) }}
      {{- include "argocd.refuse" (dict "root" $ "key" $key
        "problem" "is nested more than 100 levels deep"
        "remedy" "Flatten it, or give such an object as text in rawObjects") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key value): not empty, and an error, if the value has too many entries. */}}
{{- define "argocd.values.isPastLimits" }}
  {{- $most := get (dict "slice" 5000 "map" 20000) (kindOf .value) }}
  {{- if and $most (gt (len .value) $most) }}
    {{- include "argocd.refuse" (dict "root" .root "key" .key
      "problem" (printf "has %d entries, and the chart takes at most %d" (len .value) $most)
      "remedy" "Keep the rest outside the release") }}
    {{- true }}
  {{- end }}
{{- end }}
