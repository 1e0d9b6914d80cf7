{{/* Each takes a component: rollouts, budgets and autoscaling that cannot work. */}}

{{- define "argocd.checks.strategy" }}
  {{- $type := .values.deploymentStrategy.type | default "RollingUpdate" }}
  {{- $rolling := .values.deploymentStrategy.rollingUpdate | default dict }}
  {{- if not (has $type (list "Recreate" "RollingUpdate")) }}
    {{- include "argocd.refuse" (dict "component" . "key" "deploymentStrategy.type"
      "problem" "(its own, or the global one) is unknown"
      "remedy" "Set Recreate or RollingUpdate") }}
  {{- end }}
  {{- if not (kindIs "map" $rolling) }}
    {{- include "argocd.refuse" (dict "component" . "key" "deploymentStrategy.rollingUpdate"
      "problem" "(its own, or the global one) must be a map"
      "remedy" "Write it with maxSurge and maxUnavailable") }}
  {{- else if and (eq .kind "Deployment") (ne (toString $type) "Recreate") (include "argocd.hasHardAntiAffinity" .) }}
    {{- if and (eq (toString $rolling.maxUnavailable) "0" "0%") (not (include "argocd.repelsOwnRevisionOnly" .)) }}
      {{- include "argocd.warn" (dict "id" "rollout-hangs" "component" . "key" "deploymentStrategy"
        "finding" `with maxUnavailable 0 and hard pod anti-affinity, a rollout hangs unless a node is spare, as
          Kubernetes is older than 1.31`
        "remedy" "Set maxUnavailable to 1") }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.scaling" }}
  {{- $pdb := .values.pdb }}
  {{- $key := ternary "podDisruptionBudget" "pdb" (hasKey .values "podDisruptionBudget") }}
  {{- $hasMaxUnavailable := include "argocd.isSet" $pdb.maxUnavailable }}
  {{- if and $pdb.enabled (not $pdb.minAvailable) (not $hasMaxUnavailable) }}
    {{- include "argocd.warn" (dict "id" "no-budget" "component" . "key" $key
      "problem" "has no budget, and minAvailable: 0 protects nothing"
      "remedy" "Set minAvailable or maxUnavailable") }}
  {{- end }}
  {{- if and $pdb.enabled $pdb.minAvailable $hasMaxUnavailable }}
    {{- include "argocd.warn" (dict "id" "two-budgets" "component" . "key" $key
      "problem" "has both minAvailable and maxUnavailable, and a PodDisruptionBudget takes one"
      "remedy" "Remove the other") }}
  {{- end }}

  {{- $autoscaling := .values.autoscaling | default dict }}
  {{- $isKnown := not (include "argocd.isPlaceholder" $autoscaling.maxReplicas) }}
  {{- if and $autoscaling.enabled $isKnown (gt (int $autoscaling.minReplicas) (int $autoscaling.maxReplicas)) }}
    {{- include "argocd.refuse" (dict "component" . "key" "autoscaling.minReplicas"
      "problem" "is above maxReplicas"
      "remedy" "Lower it, or raise maxReplicas") }}
  {{- end }}
{{- end }}
