{{/*
A placeholder is text that another tool fills in after Helm: ${NAME} or $NAME for envsubst and Flux, and <NAME> or
<path:a#b> for argocd-vault-plugin. The chart passes it on as typed, and no check judges it.
*/}}

{{/* Takes a text, and gives it with a valid word in place of each placeholder. */}}
{{- define "argocd.withoutPlaceholders" }}
  {{- if or (contains "$" .) (contains "<" .) }}
    {{- regexReplaceAll `\$\{[^{}\n]+\}|\B\$[A-Z_][A-Z\d_]*\b|<[^<>\s|]+( *\|[^<>\n]*)?>` . "x" }}
  {{- else }}
    {{- . }}
  {{- end }}
{{- end }}

{{/* Not empty if the value is a text with a placeholder in it. */}}
{{- define "argocd.hasPlaceholder" }}
  {{- if and (kindIs "string" .) (ne . (include "argocd.withoutPlaceholders" .)) }}true{{ end }}
{{- end }}

{{/* Not empty if the value is just one placeholder, which may stand for a number and needs no quotes in YAML. */}}
{{- define "argocd.isPlaceholder" }}
  {{- $pattern := `^(\$\{[-\w:=.%#/]+\}|\$[A-Z_][A-Z\d_]*|<[-\w:=.#/]+>)$` }}
  {{- if and (kindIs "string" .) (regexMatch $pattern .) }}true{{ end }}
{{- end }}

{{/* Takes a number of replicas. Not empty if it is more than one, or a placeholder. */}}
{{- define "argocd.mayBeSeveral" }}
  {{- if or (include "argocd.hasPlaceholder" .) (gt (int .) 1) }}true{{ end }}
{{- end }}
