{{/* Objects given as text. Helm's own message would name a line of a file that the user never wrote. */}}
{{- define "argocd.checks.objects" -}}
  {{- range $key, $objects := pick .argocd.values "extraObjects" "rawObjects" -}}
    {{- range $at, $text := $objects -}}
      {{- if kindIs "string" $text -}}
        {{- if eq $key "extraObjects" }}{{ $text = tpl $text $ }}{{ end -}}
        {{- range regexSplit `(?m)^---` $text -1 -}}
          {{- $object := fromYaml . -}}
          {{- if and $object (not (and $object.apiVersion $object.kind)) -}}
            {{- include "argocd.refuse" (list $ (printf "%s[%d] is not the YAML of an object with apiVersion and kind. Check its indentation and quotes, or write it as a map." $key $at)) -}}
          {{- end -}}
        {{- end -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
