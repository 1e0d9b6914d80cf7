{{/*
Takes the text of a setting that holds YAML. Gives JSON with its `value`, or else an `error` that says where it fails
and quotes none of it. It has neither if the text is empty, or if a placeholder may stand for whole lines of it.
*/}}
{{- define "argocd.yamlText" }}
  {{- $parsed := include "argocd.yamlText.parse" . | fromJson }}
  {{- if and (hasKey $parsed "error") (include "argocd.hasPlaceholder" .) }}
    {{- /* The braces of ${NAME} are not YAML inside [brackets] or {braces}. */}}
    {{- $plain := regexReplaceAll `\$\{[^{}\n]+\}` . "<X>" }}
    {{- $parsed = include "argocd.yamlText.parse" $plain | fromJson }}
    {{- range splitList "\n" $plain }}
      {{- if and (hasKey $parsed "error") (include "argocd.isPlaceholder" (trim .)) }}{{ $parsed = dict }}{{ end }}
    {{- end }}
  {{- end }}
  {{- toJson $parsed }}
{{- end }}

{{/* Helm has one function for a map and one for a list, and each gives its error in place of the result. */}}
{{- define "argocd.yamlText.parse" }}
  {{- $map := fromYaml . }}
  {{- $error := toString $map.Error }}
  {{- if hasPrefix "error converting YAML" $error }}
    {{- dict "error" (regexFind `line \d+` $error | replace "line" " at line") | toJson }}
  {{- else if not (hasPrefix "error unmarshaling JSON" $error) }}
    {{- ternary (dict "value" $map) dict (or (gt (len $map) 0) (contains "{}" .)) | toJson }}
  {{- else if contains "unmarshal array" $error }}
    {{- dict "value" (fromYamlArray .) | toJson }}
  {{- else }}
    {{- dict "value" (trim .) | toJson }}
  {{- end }}
{{- end }}

{{/* Takes such a text, and gives as JSON the map that it holds, or else an empty one. */}}
{{- define "argocd.yamlText.map" }}
  {{- $value := (include "argocd.yamlText" . | fromJson).value }}
  {{- ternary $value dict (kindIs "map" $value) | toJson }}
{{- end }}

{{/* Takes what should be a map. Gives it as JSON with its keys in lower case, since Go reads a field in any case. */}}
{{- define "argocd.inLowerCase" }}
  {{- $lower := dict }}
  {{- range $name, $value := ternary . dict (kindIs "map" .) }}{{ $_ := set $lower (lower $name) $value }}{{ end }}
  {{- toJson $lower }}
{{- end }}
