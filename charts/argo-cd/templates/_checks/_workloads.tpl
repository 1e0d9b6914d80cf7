{{/* Pods that the API server would refuse. */}}
{{- define "argocd.checks.pod" }}
  {{- $values := .values }}
  {{- include "argocd.refuse.when" (list .
    (and (eq (toString $values.dnsPolicy) "None") (not $values.dnsConfig.nameservers))
      ".dnsPolicy is None, which needs a name server. Set dnsConfig.nameservers."
    (and $values.hostNetwork (deepEqual $values.hostUsers false))
      ".hostNetwork cannot be combined with hostUsers: false. Set hostUsers to true for this component."
    (not (has ($values.deploymentStrategy.type | default "Recreate") (list "Recreate" "RollingUpdate")))
      ".deploymentStrategy.type (its own, or the global one) is unknown. Set Recreate or RollingUpdate."
    (not (kindIs "map" ($values.deploymentStrategy.rollingUpdate | default dict)))
      ".deploymentStrategy.rollingUpdate (its own, or the global one) must be a map. Write it with maxSurge and maxUnavailable.") }}
  {{- range $name, $probe := pick $values "livenessProbe" "startupProbe" }}
    {{- include "argocd.refuse.when" (list $ (and .enabled (gt (int .successThreshold) 1)) (printf ".%s.successThreshold must be 1 for this kind of probe. Set 1." $name)) }}
  {{- end }}
  {{- include "argocd.checks.distinct" (list . "containerPorts" $values.containerPorts) }}
{{- end }}

{{/* (list component section map): ports, and their names, must differ from each other. */}}
{{- define "argocd.checks.distinct" }}
  {{- $seen := dict }}
  {{- range $name, $port := last . }}
    {{- with and $port (get $seen (toString $port)) }}{{ include "argocd.refuse" (list (first $) (printf ".%s.%s is the same as %s. Give each its own." (index $ 1) $name .)) }}{{ end }}
    {{- $_ := set $seen (toString $port) $name }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.scaling" }}
  {{- $pdb := .values.pdb }}
  {{- $section := ternary ".podDisruptionBudget" ".pdb" (hasKey .values "podDisruptionBudget") }}
  {{- include "argocd.warn.when" (list .
    (and $pdb.enabled (not $pdb.minAvailable) (not (include "argocd.isSet" $pdb.maxUnavailable)))
      (print $section " has no budget, and minAvailable: 0 protects nothing. Set minAvailable or maxUnavailable.")
    (and $pdb.enabled $pdb.minAvailable (include "argocd.isSet" $pdb.maxUnavailable))
      (print $section " has both minAvailable and maxUnavailable, and a PodDisruptionBudget takes one. Remove the other.")) }}
  {{- with .values.autoscaling }}
    {{- include "argocd.refuse.when" (list $ (and .enabled (gt (int .minReplicas) (int .maxReplicas))) ".autoscaling.minReplicas is above maxReplicas. Lower it, or raise maxReplicas.") }}
  {{- end }}
{{- end }}
