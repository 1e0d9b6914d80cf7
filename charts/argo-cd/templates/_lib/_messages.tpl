{{/*
(list context text): records what cannot work. All errors are shown together.
A context is the root or any dict with .argocd. If it has a values .key, the text continues that key.
*/}}
{{- define "argocd.refuse" }}
  {{- $_ := set (first .).argocd.errors (print (get (first .) "key") (last .)) true }}
{{- end }}

{{/* The same, for what works, but not as written. */}}
{{- define "argocd.warn" }}
  {{- $_ := set (first .).argocd.warnings (print (get (first .) "key") (last .) | replace "\n" " ") true }}
{{- end }}

{{/* (list context condition text condition text...): each text whose condition holds. */}}
{{- define "argocd.refuse.when" }}
  {{- range rest . | chunk 2 }}{{ if first . }}{{ include "argocd.refuse" (list (first $) (last .)) }}{{ end }}{{ end }}
{{- end }}

{{- define "argocd.warn.when" }}
  {{- range rest . | chunk 2 }}{{ if first . }}{{ include "argocd.warn" (list (first $) (last .)) }}{{ end }}{{ end }}
{{- end }}

{{- define "argocd.stopOnErrors" }}
  {{- with .argocd.errors }}{{ fail (printf "the values cannot be used:\n- %s" (keys . | sortAlpha | join "\n- ")) }}{{ end }}
{{- end }}
