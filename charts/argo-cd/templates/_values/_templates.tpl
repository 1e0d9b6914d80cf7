{{/*
Looks through a templated value for braces that were meant for another program. Helm would leave a gap for them, or fail
with a message that names no key, and a template cannot catch that failure.
*/}}
{{- define "argocd.values.templates" }}
  {{- $json := toJson .given }}
  {{- if and (contains "{{" $json) (not .off) }}
    {{- range regexFindAll `"(?:[^"\\]|\\.)*"` $json -1 }}
      {{- if contains "{{" . }}{{ include "argocd.values.template" (list $ (print "[" . "]" | fromJsonArray | first)) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.values.template" }}
  {{- $key := first . }}
  {{- $text := last . }}
  {{- $root := $key.root }}
  {{- $literal := "\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`|/\\*(?s:.*?)\\*/" }}
  {{- $action := printf `\{\{(?:%s|[^"\x60])*?\}\}` $literal }}
  {{- $remedy := ternary "Use rawObjects, which is never templated" `Write {{ "{{" }} for braces of its own` (eq $key.key "extraObjects") }}
  {{- $fatal := ternary "{{ without its }}" "" (contains "{{" (regexReplaceAll $action $text "")) }}
  {{- /* Inside a block, the dot is unknown and an action may never run. */}}
  {{- $certain := true }}
  {{- $depth := 0 }}
  {{- range regexFindAll $action $text -1 }}
    {{- $code := regexReplaceAll $literal . `""` | trimAll "{}-" | trim }}
    {{- if or (not $code) (and (regexMatch `^[A-Za-z_][-\w.\[\]]*$` $code) (not (regexMatch `^(end|else|break|continue|true|false|now|uuidv4|list|dict)(\.|$)` $code))) }}
      {{- $fatal = printf "{{ %s }}, which is no function of Helm's" $code }}
    {{- end }}
    {{- range regexFindAll `\$\w+` $code -1 }}
      {{- if not (regexMatch (printf `\%s\s*(,\s*\$\w+\s*)?:=` .) $text) }}{{ $fatal = printf "%s, which is never declared" . }}{{ end }}
    {{- end }}
    {{- range ternary (regexFindAll `(?:^|[\s(|])\$?(?:\.\w+)+` $code -1) list $certain }}
      {{- $steps := splitList "." . | rest }}
      {{- $at := $root }}
      {{- $broken := false }}
      {{- range ternary (initial $steps) list (has (first $steps) (list "Values" "Release")) }}
        {{- if kindIs "map" $at }}{{ $at = index $at . }}{{ end }}
        {{- $broken = not (kindIs "map" $at) }}
      {{- end }}
      {{- $foreign := not (hasKey $root (first $steps)) }}
      {{- $needsValue := or (rest $steps) (regexMatch `\b(b64(en|de)c|upper|lower|trim\w*|replace|trunc|n?indent|from(Json|Yaml)|index|len)\b` $code) }}
      {{- if and (or $broken (and $foreign $needsValue)) (not (regexMatch `\b(and|or)\b|\bdefault\b.*\|` $code)) }}
        {{- $fatal = printf ".%s, which does not exist" (join "." $steps) }}
      {{- else if $foreign }}
        {{- include "argocd.warn" (list $key (printf " is templated, so Helm consumes the braces around .%s and leaves a gap. %s." (first $steps) $remedy)) }}
      {{- end }}
    {{- end }}
    {{- if regexMatch `^(if|range|with|define|block)\b` $code }}{{ $certain = false }}{{ $depth = add1 $depth }}{{ end }}
    {{- if eq $code "end" }}{{ $depth = sub $depth 1 }}{{ $certain = eq $depth 0 }}{{ end }}
  {{- end }}
  {{- if ne $depth 0 }}{{ $fatal = $fatal | default "a block and its {{ end }} in different texts" }}{{ end }}
  {{- with $fatal }}{{ include "argocd.values.refuse" (list $key (printf " is templated, and Helm cannot expand %s. %s." . $remedy)) }}{{ end }}
{{- end }}
