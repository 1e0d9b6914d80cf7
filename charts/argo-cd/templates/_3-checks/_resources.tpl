{{/* Requests above their limits, in any `resources` that the values set. */}}
{{- define "argocd.checks.resources" }}
  {{- range $key, $resources := .argocd.changed }}
    {{- if not (and (hasSuffix ".resources" $key) (kindIs "map" $resources)) }}{{ continue }}{{ end }}
    {{- if not (and (kindIs "map" $resources.requests) (kindIs "map" $resources.limits)) }}{{ continue }}{{ end }}
    {{- range $name, $request := $resources.requests }}
      {{- $requested := include "argocd.quantity" $request }}
      {{- $limit := include "argocd.quantity" (index $resources.limits $name) }}
      {{- if and $requested $limit (gt (float64 $requested) (float64 $limit)) }}
        {{- include "argocd.warn" (dict "id" "above-limit" "root" $ "key" (printf "%s.requests.%s" $key $name)
          "problem" "is above its limit, so Kubernetes will refuse the pod"
          "remedy" "Lower it, or raise the limit") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes a component. An autoscaler measures use against the request, which defaults to the limit. */}}
{{- define "argocd.checks.autoscalingTargets" }}
  {{- $autoscaling := .values.autoscaling | default dict }}
  {{- if and $autoscaling.enabled (not $autoscaling.metrics) (not .values.patches) (not .argocd.sizing) }}
    {{- $resources := .values.resources | toJson }}
    {{- range $resource, $name := dict
      "cpu" "targetCPUUtilizationPercentage"
      "memory" "targetMemoryUtilizationPercentage" }}
      {{- if and (get $autoscaling $name) (not (contains (printf "%q:" $resource) $resources)) }}
        {{- include "argocd.warn" (dict "id" "no-request" "component" $ "key" (print "autoscaling." $name)
          "problem" "is a share of a request that is not set, so nothing will scale on it"
          "remedy" (printf "Set %s.resources.requests.%s, or set this to null" $.key $resource)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
