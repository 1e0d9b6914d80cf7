{{/* The flags for a component's own logLevel and logFormat. Its keys in configs.params beat them. */}}
{{- define "argocd.logFlags" }}
{{- $params := .argocd.givenParams }}
{{- if and .values.logLevel (not (hasKey $params (print .traits.paramPrefix ".log.level"))) }}
- {{ print "--loglevel=" .values.logLevel | toJson }}
{{- end }}
{{- if and .values.logFormat (not (hasKey $params (print .traits.paramPrefix ".log.format"))) }}
- {{ print "--logformat=" .values.logFormat | toJson }}
{{- end }}
{{- end }}
