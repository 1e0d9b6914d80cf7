{{/*
Every template starts with this. The first call takes the values through stages 1 to 3 and keeps the result on the root
context, as .argocd. It stops the render before any manifest can trip over a bad value.
*/}}
{{- define "argocd.init" }}
  {{- if not .argocd }}
    {{- $registry := dict "names" dict "targets" dict "pods" dict }}
    {{- $_ := set . "argocd" (dict "errors" dict "warnings" dict "registry" $registry) }}
    {{- $values := dict }}
    {{- $changed := dict }}
    {{- include "argocd.values" (dict "root" . "into" $values "changed" $changed) }}
    {{- include "argocd.stopOnErrors" . }}
    {{- include "argocd.model" (dict "root" . "values" $values "changed" $changed) }}
    {{- include "argocd.checks" . }}
    {{- include "argocd.stopOnErrors" . }}
  {{- end }}
{{- end }}
