{{/* Takes a component. A budget that spares none of its pods makes every drain of their nodes hang. */}}
{{- define "argocd.checks.evictions" }}
  {{- $pdb := .values.pdb }}
  {{- $pods := dig "replicas" 1 .values }}
  {{- if (.values.autoscaling).enabled }}{{ $pods = .values.autoscaling.minReplicas }}{{ end }}
  {{- $pods = int $pods }}

  {{- $name := include "argocd.pdb.field" $pdb }}
  {{- $budget := include "argocd.text" (get $pdb $name) }}
  {{- if and $pdb.enabled (gt $pods 0) (regexMatch `^\d+%?$` $budget) }}
    {{- $count := trimSuffix "%" $budget | atoi }}
    {{- /* Kubernetes rounds a percentage up. */}}
    {{- if hasSuffix "%" $budget }}{{ $count = divf (mul $count $pods) 100 | ceil | int }}{{ end }}
    {{- if ternary (eq $count 0) (ge $count $pods) (eq $name "maxUnavailable") }}
      {{- $section := ternary "podDisruptionBudget" "pdb" (hasKey .values "podDisruptionBudget") }}
      {{- include "argocd.warn" (dict "id" "no-eviction" "component" . "key" (print $section "." $name)
        "problem" (printf "allows no eviction with %d running, so a node cannot be drained" $pods)
        "remedy" "Set maxUnavailable to 1 instead, or run more pods") }}
    {{- end }}
  {{- end }}
{{- end }}
