{{/* (list $ message): records what cannot work. All errors are shown together. */}}
{{- define "argocd.refuse" }}
  {{- $_ := set (index . 0).argocd.errors (index . 1) true }}
{{- end }}

{{/* (list $ message): records what works, but not as written. */}}
{{- define "argocd.warn" }}
  {{- $_ := set (index . 0).argocd.warnings (index . 1 | replace "\n" " ") true }}
{{- end }}

{{- define "argocd.stopOnErrors" }}
  {{- with .argocd.errors }}
    {{- fail (printf "the values cannot be used:\n- %s" (keys . | sortAlpha | join "\n- ")) }}
  {{- end }}
{{- end }}
