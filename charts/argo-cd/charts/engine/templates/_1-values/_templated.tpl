{{/*
(dict root key value): looks through a templated value for braces that were meant for another program. Helm would leave
a gap for a field that it lacks, or fail with a message that names no key.
*/}}
{{- define "argocd.values.templated" }}
  {{- $json := toJson .value }}
  {{- $remedy := `Write {{ "{{" }} for braces of its own` }}
  {{- if eq .key "extraObjects" }}{{ $remedy = "Use rawObjects, which is never templated" }}{{ end }}
  {{- /* Under these the dot is unknown, an action may never run, or the context gains fields. */}}
  {{- $changesContext := `\{\{[^}]*\b(if|range|with|define|block|set|\w*[mM]erge\w*)\s` }}
  {{- if and (contains "{{" $json) (not (regexMatch $changesContext $json)) }}
    {{- $code := regexReplaceAll `\x60[^\x60]*\x60|\{\{-? *\\"(?:[^\\]|\\[^"])*\\"` $json "" }}
    {{- /* Those of ApplicationSets and of Prometheus. The match may be part of a password, so it is not quoted. */}}
    {{- range regexFindAll `\{\{ *([a-z]\w*(\.\w+)* *\}\}|\$(labels|value)\b)` $code -1 }}
      {{- if not (or (regexMatch `\b(now|uuidv4|true|false|list|dict) *\}` .) (contains ":=" $code)) }}
        {{- include "argocd.refuse" (dict "root" $.root "key" $.key
          "problem" "is templated, and has braces that are not Helm's, like {{name}} or {{ $labels.name }}"
          "remedy" $remedy) }}
      {{- end }}
    {{- end }}
    {{- range regexFindAll `\{\{-? *(\.\w+)+` $code -1 }}
      {{- $steps := splitList "." . | rest }}
      {{- if hasKey $.root (first $steps) }}
        {{- /* It is Helm's own. */}}
      {{- else if rest $steps }}
        {{- include "argocd.refuse" (dict "root" $.root "key" $.key
          "problem" (printf "is templated, and Helm cannot expand .%s, which does not exist" (join "." $steps))
          "remedy" $remedy) }}
      {{- else }}
        {{- include "argocd.warn" (dict "id" "braces-consumed" "about" (first $steps) "root" $.root "key" $.key
          "problem" (printf "is templated, so Helm consumes the braces around .%s and leaves a gap" (first $steps))
          "remedy" $remedy) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key value): the reverse, braces that were meant for Helm in a value that it does not expand. */}}
{{- define "argocd.values.notTemplated" }}
  {{- $json := toJson .value }}
  {{- $helmsOwn := `\{\{[^}]*(\.(Values|Release|Chart|Capabilities)\.|\b(include|template) \\"argo-cd\.)` }}
  {{- if and (contains "{{" $json) (regexMatch $helmsOwn $json) }}
    {{- include "argocd.warn" (dict "id" "not-templated" "root" .root "key" .key
      "problem" "is not templated, so its braces stay as text"
      "remedy" "Write the value out, or share it with a YAML anchor") }}
  {{- end }}
{{- end }}
