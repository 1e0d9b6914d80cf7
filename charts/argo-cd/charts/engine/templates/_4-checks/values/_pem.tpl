{{/* (dict root key value): each key or certificate in a value that has lost its line breaks. No message shows it. */}}
{{- define "argocd.checks.pem" }}
  {{- $value := .value }}
  {{- if or (not (contains "-----BEGIN " (toJson $value))) (regexMatch `\.(env|extraEnv)$` .key) }}
    {{- /* There is none, or it is for a program that may restore the breaks. */}}
  {{- else if not (kindIs "string" $value) }}
    {{- range $name, $entry := $value }}
      {{- $key := printf (ternary "%s.%v" "%s[%v]" (kindIs "map" $value)) $.key $name }}
      {{- include "argocd.checks.pem" (dict "root" $.root "key" $key "value" $entry) }}
    {{- end }}
  {{- else if not (hasPrefix "-----BEGIN " (trim $value)) }}
    {{- include "argocd.checks.pem" (dict "root" .root "key" .key
      "value" (include "argocd.yamlText.map" $value | fromJson)) }}
  {{- else if regexMatch `^\s*-----BEGIN [A-Z\d ]+----- *[\\\w+/]` $value }}
    {{- include "argocd.warn" (dict "id" "no-line-breaks" "root" .root "key" .key
      "problem" `is PEM text with spaces or a literal \n in place of its line breaks, so it cannot be read`
      "remedy" `Write it on lines of its own below a "|", or pass it with --set-file`) }}
  {{- end }}
{{- end }}
