{{/* Objects given as text. Helm's own message would name a line of a file that the user never wrote. */}}
{{- define "argocd.checks.objects" }}
  {{- range $key, $objects := pick .argocd.values "extraObjects" "rawObjects" }}
    {{- range $at, $text := $objects }}
      {{- if not (kindIs "string" $text) }}{{ continue }}{{ else if eq $key "extraObjects" }}{{ $text = tpl $text $ }}{{ end }}
      {{- range regexSplit `(?m)^---` $text -1 }}
        {{- $object := fromYaml . }}
        {{- include "argocd.refuse.when" (list $ (and $object (not (and $object.apiVersion $object.kind)))
          (printf "%s[%d] is not the YAML of an object with apiVersion and kind. Check its indentation and quotes, or write it as a map." $key $at)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
