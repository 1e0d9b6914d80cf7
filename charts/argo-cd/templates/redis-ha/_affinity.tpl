{{/* Settles the affinity, which may be templated text here, and may add to the presets. It runs once all names are known. */}}
{{- define "argocd.redisHA.affinity" }}
  {{- $values := .values }}
  {{- if and $values.affinity (kindIs "string" $values.affinity) }}
    {{- $text := $values.affinity }}
    {{- /* Such texts call two helpers of the redis-ha chart, which a parent chart may have too, so they are not defined here. */}}
    {{- range $helper, $name := dict "name" .names.app "fullname" .names.base }}
      {{- $text = regexReplaceAllLiteral (printf `(template|include) "redis-ha\.%s" [.$]` $helper) $text (quote $name) }}
    {{- end }}
    {{- $_ := set $values "affinity" (tpl $text .root | fromYaml) }}
    {{- include "argocd.refuse.when" (list . $values.affinity.Error ".affinity is not valid YAML. Write it as a map, in Kubernetes' form.") }}
  {{- end }}
  {{- if and $values.affinity $values.additionalAffinities }}
    {{- include "argocd.warn" (list . (printf ".additionalAffinities is ignored, because %s.affinity replaces it. Merge them." .key)) }}
  {{- else if not $values.affinity }}
    {{- /* The presets choose the strategy only while `affinity` is empty. */}}
    {{- $_ := set $values "deploymentStrategy" (include "argocd.workload.strategy" . | fromJson) }}
    {{- $_ := set $values "affinity" (merge (deepCopy ($values.additionalAffinities | default dict)) (include "argocd.affinity" . | fromYaml)) }}
  {{- end }}
{{- end }}
