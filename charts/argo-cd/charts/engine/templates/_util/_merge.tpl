{{/* (dict into from): maps merge, null deletes, and anything else replaces. Unlike `merge`, it keeps false and 0. */}}
{{- define "argocd.merge" }}
  {{- range $name, $value := .from }}
    {{- if kindIs "invalid" $value }}
      {{- $_ := unset $.into $name }}
    {{- else if kindIs "map" $value }}
      {{- if not (kindIs "map" (index $.into $name)) }}{{ $_ := set $.into $name dict }}{{ end }}
      {{- include "argocd.merge" (dict "into" (index $.into $name) "from" $value) }}
    {{- else }}
      {{- $_ := set $.into $name $value }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
(dict by entries): the entries as JSON, with only the last for each value of the field `by`. That one keeps its own
place, so that $(VAR) still sees what the user put before it. An entry with `$patch: delete` is left out too.
*/}}
{{- define "argocd.lastWins" }}
  {{- $lastPlace := dict }}
  {{- range $place, $entry := .entries }}
    {{- $_ := set $lastPlace (index $entry $.by | toString) $place }}
  {{- end }}
  {{- /* The list is gathered as text, because `append` copies it every time. */}}
  {{- $comma := "" }}[
  {{- range $place, $entry := .entries }}
    {{- $isLast := eq $place (index $entry $.by | toString | get $lastPlace) }}
    {{- if and $isLast (ne (get $entry "$patch" | toString) "delete") }}
      {{- print $comma (toJson $entry) }}
      {{- $comma = "," }}
    {{- end }}
  {{- end }}]
{{- end }}

{{/*
(dict into from [prefix] [keepWhole]): copies a map's entries, with nested maps as dotted keys: `--set a.b=c` nests.
They win over a dotted key of the same name, which may be a default. A map stays whole if its key matches `keepWhole`.
*/}}
{{- define "argocd.flatten" }}
  {{- $nested := dict }}
  {{- range $name, $value := .from }}
    {{- $path := print ($.prefix | default "") $name }}
    {{- if and (kindIs "map" $value) (not (and $.keepWhole (regexMatch $.keepWhole $path))) }}
      {{- $_ := set $nested $path $value }}
    {{- else }}
      {{- $_ := set $.into $path $value }}
    {{- end }}
  {{- end }}
  {{- range $path, $map := $nested }}
    {{- include "argocd.flatten" (dict "into" $.into "from" $map "prefix" (print $path ".") "keepWhole" $.keepWhole) }}
  {{- end }}
{{- end }}
