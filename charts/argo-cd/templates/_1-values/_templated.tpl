{{/*
(dict root key value): looks through a templated value for braces that were meant for another program. Helm would leave
a gap for them, or fail with a message that names no key, and a template cannot catch that failure.
Only what is sure to fail is refused.
*/}}
{{- define "argocd.values.templated" }}
  {{- $json := toJson .value }}
  {{- if contains "{{" $json }}
    {{- $remedy := `Write {{ "{{" }} for braces of its own` }}
    {{- if eq .key "extraObjects" }}{{ $remedy = "Use rawObjects, which is never templated" }}{{ end }}
    {{- /* These can add to the context, so that a field which is missing now may be there when it is read. */}}
    {{- $mayAddFields := regexMatch `\{\{[^}]*\b(set|\w*[mM]erge\w*)\s` $json }}
    {{- $words := .root.Files.Get "files/template-words.yaml" | fromYaml }}
    {{- include "argocd.values.templatedTexts" (dict "value" .value
      "source" (dict "root" .root "key" .key "remedy" $remedy "mayAddFields" $mayAddFields "words" $words)) }}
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

{{/* (dict source value): visits each text that has braces, the keys of maps too. */}}
{{- define "argocd.values.templatedTexts" }}
  {{- if eq (kindOf .value) "map" "slice" }}
    {{- range $name, $entry := .value }}
      {{- include "argocd.values.templatedTexts" (dict "source" $.source "value" $name) }}
      {{- include "argocd.values.templatedTexts" (dict "source" $.source "value" $entry) }}
    {{- end }}
  {{- else if and (kindIs "string" .value) (contains "{{" .value) }}
    {{- with include "argocd.values.templateFault" (dict "source" .source "text" .value) }}
      {{- include "argocd.refuse" (dict "root" $.source.root "key" $.source.key
        "problem" (printf "is templated, and Helm cannot expand %s" .)
        "remedy" $.source.remedy) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict source text): what Helm could not expand in one text, if anything. */}}
{{- define "argocd.values.templateFault" }}
  {{- $quoted := `"(?:[^"\\]|\\.)*"|\x60[^\x60]*\x60|'(?:[^'\\]|\\.)'|/\*(?s:.*?)\*/` }}
  {{- $action := printf `\{\{(?:%s|[^"\x60])*?\}\}` $quoted }}
  {{- $fault := "" }}
  {{- if contains "{{" (regexReplaceAll $action .text "") }}{{ $fault = "{{ without its }}" }}{{ end }}

  {{- $openBlocks := 0 }}
  {{- range regexFindAll $action .text -1 }}
    {{- $code := regexReplaceAll $quoted . `""` | trimAll "{}-" | trim }}
    {{- $unknown := include "argocd.values.unknownName" (dict "code" $code "text" $.text "source" $.source) }}
    {{- $fault = $unknown | default $fault }}
    {{- /* Inside a block, the dot is unknown and an action may never run. */}}
    {{- if and (eq $openBlocks 0) (not $.source.mayAddFields) }}
      {{- $fault = include "argocd.values.missingField" (dict "code" $code "source" $.source) | default $fault }}
    {{- end }}
    {{- if regexMatch `^(if|range|with|define|block)\b` $code }}{{ $openBlocks = add1 $openBlocks }}{{ end }}
    {{- if eq $code "end" }}{{ $openBlocks = sub $openBlocks 1 }}{{ end }}
  {{- end }}
  {{- if and (not $fault) (ne $openBlocks 0) }}{{ $fault = "a block and its {{ end }} in different texts" }}{{ end }}
  {{- $fault }}
{{- end }}

{{/* (dict code text source): a function or variable in an action that Helm's parser does not know. */}}
{{- define "argocd.values.unknownName" }}
  {{- $words := .source.words }}
  {{- $fault := ternary "{{ }}, which is empty" "" (empty .code) }}
  {{- if semverCompare $words.helmVersions .source.root.Capabilities.HelmVersion.Version }}
    {{- range regexFindAll `(?:^|[\s(|])[A-Za-z_][\w.]*` .code -1 }}
      {{- $word := trimAll "(|" . | trim }}
      {{- $name := splitList "." $word | first }}
      {{- if not (or (has $name $words.functions) (has $name $words.keywords)) }}
        {{- $fault = printf "{{ %s }}, which is no function of Helm's" $word }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range regexFindAll `\$\w+` .code -1 }}
    {{- if not (regexMatch (printf `\%s\s*(,\s*\$\w+\s*)?:=` .) $.text) }}
      {{- $fault = printf "%s, which is never declared" . }}
    {{- end }}
  {{- end }}
  {{- $fault }}
{{- end }}

{{/* (dict code source): a field that an action needs and the context lacks. One that only leaves a gap warns. */}}
{{- define "argocd.values.missingField" }}
  {{- $root := .source.root }}
  {{- $mayBeSkipped := regexMatch `\b(and|or)\b` .code }}
  {{- $needsText := `^\S+\s*\|\s*(b64(en|de)c|upper|lower|trim\w*|replace|trunc|n?indent|from(Json|Yaml)|len)\b` }}
  {{- $fault := "" }}
  {{- range regexFindAll `(?:^|[\s(|])\$?(?:\.\w+)+` .code -1 }}
    {{- $steps := splitList "." . | rest }}
    {{- $isForeign := not (hasKey $root (first $steps)) }}
    {{- $fails := and $isForeign (or (rest $steps) (and (hasPrefix . $.code) (regexMatch $needsText $.code))) }}
    {{- if eq (first $steps) "Values" "Release" }}
      {{- $parent := $root }}
      {{- range initial $steps }}{{ $parent = and (kindIs "map" $parent) (index $parent .) }}{{ end }}
      {{- /* .Values has methods too, such as AsMap. */}}
      {{- $fails = and (not (kindIs "map" $parent)) (not (has "AsMap" $steps)) }}
    {{- end }}
    {{- if and $fails (not $mayBeSkipped) }}
      {{- $fault = printf ".%s, which does not exist" (join "." $steps) }}
    {{- else if $isForeign }}
      {{- include "argocd.warn" (dict "id" "braces-consumed" "root" $root "key" $.source.key
        "problem" (printf "is templated, so Helm consumes the braces around .%s and leaves a gap" (first $steps))
        "remedy" $.source.remedy) }}
    {{- end }}
  {{- end }}
  {{- $fault }}
{{- end }}
