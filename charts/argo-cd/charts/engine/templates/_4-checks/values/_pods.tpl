{{/* Each takes a component: values that lose against others, or that no pod can be built from. */}}

{{- define "argocd.checks.overridden" }}
  {{- $values := .values }}
  {{- if and $values.affinity (hasKey .argocd.changed (print .key ".podAntiAffinity")) }}
    {{- include "argocd.warn" (dict "id" "overridden" "component" . "key" "podAntiAffinity"
      "problem" (printf "has no effect, because %s.affinity replaces the presets" .key)
      "remedy" "Write the rule into that, or remove one of them") }}
  {{- end }}
  {{- if and $values.pdb.enabled $values.pdb.minAvailable (include "argocd.isSet" $values.pdb.maxUnavailable) }}
    {{- include "argocd.warn" (dict "id" "two-budgets" "component" . "key" (.traits.pdbKey | default "pdb")
      "problem" "has both minAvailable and maxUnavailable, and a PodDisruptionBudget takes one"
      "remedy" "Remove the other") }}
  {{- end }}
  {{- include "argocd.checks.distinct" (dict "component" . "key" "containerPorts" "entries" $values.containerPorts) }}
{{- end }}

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
  {{- end }}
{{- end }}

{{- define "argocd.checks.podLabels" }}
  {{- $labels := include "argocd.text.map" (list .labels .values.podLabels) | fromJson }}
  {{- range $name, $text := .selector }}
    {{- if ne (get $labels $name) $text }}
      {{- include "argocd.warn" (dict "id" "selector-label" "about" $name "component" $ "key" "podLabels"
        "finding" (printf "%s selects these pods, so it keeps the chart's value" $name)
        "remedy" "Remove it here and from global.podLabels and global.additionalLabels") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component key entries): ports, and their names, must differ from each other. */}}
{{- define "argocd.checks.distinct" }}
  {{- $seen := dict }}
  {{- range $name, $port := .entries }}
    {{- with and $port (get $seen (toString $port)) }}
      {{- include "argocd.refuse" (dict "component" $.component "key" (print $.key "." $name)
        "problem" (printf "is the same as %s" .)
        "remedy" "Give each its own") }}
    {{- end }}
    {{- $_ := set $seen (toString $port) $name }}
  {{- end }}
{{- end }}
