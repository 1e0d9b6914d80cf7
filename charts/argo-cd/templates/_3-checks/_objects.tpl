{{/* Objects given as text. Helm's own message would name a line of a file that the user never wrote. */}}
{{- define "argocd.checks.objects" }}
  {{- range $section, $objects := pick .argocd.values "extraObjects" "rawObjects" }}
    {{- range $place, $text := $objects }}
      {{- if not (kindIs "string" $text) }}{{ continue }}{{ end }}
      {{- if eq $section "extraObjects" }}{{ $text = tpl $text $ }}{{ end }}
      {{- range $document := regexSplit `(?m)^---` $text -1 }}
        {{- $object := fromYaml $document }}
        {{- if and $object (not (and $object.apiVersion $object.kind)) }}
          {{- include "argocd.refuse" (dict "root" $ "key" (printf "%s[%d]" $section $place)
            "problem" "is not the YAML of an object with apiVersion and kind"
            "remedy" "Check its indentation and quotes, or write it as a map") }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
