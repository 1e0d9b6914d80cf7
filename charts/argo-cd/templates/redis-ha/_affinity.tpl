{{/* Here `affinity` may be templated text. This runs once all names are known. */}}
{{- define "argocd.redisHA.affinity" }}
  {{- with $text := and (kindIs "string" .values.affinity) .values.affinity }}
    {{- /* Such texts call two helpers of the redis-ha chart, which a parent chart may have too, so they are not defined here. */}}
    {{- range $helper, $name := dict "name" $.names.app "fullname" $.names.base }}
      {{- $text = regexReplaceAllLiteral (printf `(template|include) "redis-ha\.%s" [.$]` $helper) $text (quote $name) }}
    {{- end }}
    {{- $_ := set $.values "affinity" (tpl $text $.root | fromYaml) }}
    {{- include "argocd.refuse.when" (list $ $.values.affinity.Error ".affinity is not valid YAML. Write it as a map, in Kubernetes' form.") }}
  {{- end }}
  {{- include "argocd.warn.when" (list . (and .values.affinity .values.additionalAffinities)
    (printf ".additionalAffinities is ignored, because %s.affinity replaces it. Merge them." .key)) }}
{{- end }}
