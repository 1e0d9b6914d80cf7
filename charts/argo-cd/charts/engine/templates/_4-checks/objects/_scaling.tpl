{{/* Takes the item of a PodDisruptionBudget. One that spares no pod makes every drain of their nodes hang. */}}
{{- define "argocd.checks.budget" }}
  {{- $spec := .object.spec }}
  {{- $key := .component.traits.pdbKey | default "pdb" }}
  {{- $fields := pick $spec "minAvailable" "maxUnavailable" }}
  {{- if gt (len $fields) 1 }}
    {{- include "argocd.refuse" (dict "component" .component "key" $key
      "problem" "has both minAvailable and maxUnavailable, and Kubernetes takes only one"
      "remedy" "Remove the other, in the values or with null in the patch") }}
  {{- else if eq (include "argocd.text" $spec.minAvailable) "0" }}
    {{- include "argocd.warn" (dict "id" "no-budget" "component" .component "key" $key
      "problem" "has no budget, and minAvailable: 0 protects nothing"
      "remedy" "Set minAvailable or maxUnavailable") }}
  {{- end }}

  {{- $pods := dig "hpa" "spec" "minReplicas" (dig "workload" "spec" "replicas" 1 .neighbours) .neighbours | int }}
  {{- if $pods }}{{ $pods = dig "standby" "spec" "replicas" 0 .neighbours | add $pods | int }}{{ end }}
  {{- range $field, $budget := $fields }}
    {{- $budget = include "argocd.text" $budget }}
    {{- if not (and $pods (regexMatch `^\d+%?$` $budget)) }}{{ continue }}{{ end }}
    {{- $count := trimSuffix "%" $budget | atoi }}
    {{- /* Kubernetes rounds a percentage up. */}}
    {{- if hasSuffix "%" $budget }}{{ $count = divf (mul $count $pods) 100 | ceil | int }}{{ end }}
    {{- if ternary (eq $count 0) (ge $count $pods) (eq $field "maxUnavailable") }}
      {{- include "argocd.warn" (dict "id" "no-eviction" "component" $.component "key" (print $key "." $field)
        "problem" (printf "allows no eviction with %d running, so a node cannot be drained" $pods)
        "remedy" "Set maxUnavailable to 1 instead, or run more pods") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the item of a HorizontalPodAutoscaler. It measures use against the request, which defaults to the limit. */}}
{{- define "argocd.checks.autoscaler" }}
  {{- $spec := .object.spec }}
  {{- if and (not (kindIs "string" $spec.maxReplicas)) (gt (int $spec.minReplicas) (int $spec.maxReplicas)) }}
    {{- include "argocd.refuse" (dict "component" .component "key" "autoscaling.minReplicas"
      "problem" "is above maxReplicas"
      "remedy" "Lower it, or raise maxReplicas") }}
  {{- end }}

  {{- $resources := (first .neighbours.workload.spec.template.spec.containers).resources | default dict }}
  {{- $keys := dict "cpu" "targetCPUUtilizationPercentage" "memory" "targetMemoryUtilizationPercentage" }}
  {{- range $metric := include "argocd.mapsIn" $spec.metrics | fromJsonArray }}
    {{- if not (($metric.resource).target).averageUtilization }}{{ continue }}{{ end }}
    {{- $name := toString $metric.resource.name }}
    {{- if not (or (dig "requests" $name "" $resources) (dig "limits" $name "" $resources)) }}
      {{- $key := ternary (get $keys $name) "metrics" (empty $.component.values.autoscaling.metrics) }}
      {{- include "argocd.warn" (dict "id" "no-request" "component" $.component "key" (print "autoscaling." $key)
        "problem" "is a share of a request that is not set, so nothing will scale on it"
        "remedy" (printf "Set %s.resources.requests.%s, or set this to null" $.key $name)) }}
    {{- end }}
  {{- end }}
{{- end }}
