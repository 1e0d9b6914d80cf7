{{/* Takes a component, whose own logLevel and logFormat lose against its keys in configs.params. */}}
{{- define "argocd.checks.logging" }}
  {{- range $name, $own := pick .values "logLevel" "logFormat" }}
    {{- $param := printf "%s.log.%s" $.traits.paramPrefix (trimPrefix "log" $name | lower) }}
    {{- if and $own (hasKey $.argocd.givenParams $param) (ne $own (get $.argocd.params $param)) }}
      {{- include "argocd.warn" (dict "id" "overridden" "component" $ "key" $name
        "finding" (printf "configs.params.%q wins over it" $param)
        "remedy" "Remove one of them") }}
    {{- end }}
  {{- end }}
{{- end }}
