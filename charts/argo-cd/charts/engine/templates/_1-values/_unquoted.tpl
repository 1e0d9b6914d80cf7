{{/*
(dict root key value): warns of each password or token in a value that YAML has read as a number. It has then lost
what made it no plain number, as 0123456 becomes 42798. No message here may hold a value.
*/}}
{{- define "argocd.values.unquotedCredentials" }}
  {{- if kindIs "float64" .value }}
    {{- if regexMatch `(?i)(password|bindPW|token|secret|api_?key)"?$|\.secret\.(extra|items)\.` .key }}
      {{- include "argocd.warn.readAsNumber" . }}
    {{- end }}
  {{- else if not (regexMatch `[:,\[]-?\d` (toJson .value)) }}
    {{- /* There is no number in it. */}}
  {{- else if and (kindIs "map" .value) (kindIs "string" .value.name) (hasKey .value "value") }}
    {{- include "argocd.values.unquotedCredentials" (dict "root" .root
      "key" (print .key "." .value.name) "value" .value.value) }}
  {{- else if eq (kindOf .value) "map" "slice" }}
    {{- range $name, $entry := .value }}
      {{- $key := ternary (printf "%s.%v" $.key $name) (printf "%s[%v]" $.key $name) (kindIs "map" $.value) }}
      {{- include "argocd.values.unquotedCredentials" (dict "root" $.root "key" $key "value" $entry) }}
    {{- end }}
  {{- end }}
{{- end }}
