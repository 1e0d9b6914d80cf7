{{/* Pods that the API server would refuse. */}}
{{- define "argocd.checks.pod" -}}
  {{- $values := .values -}}
  {{- if and (eq (toString $values.dnsPolicy) "None") (not $values.dnsConfig.nameservers) -}}
    {{- include "argocd.checks.refuse" (list . "dnsPolicy is None, which needs a name server. Set dnsConfig.nameservers.") -}}
  {{- end -}}
  {{- if and $values.hostNetwork (deepEqual $values.hostUsers false) -}}
    {{- include "argocd.checks.refuse" (list . "hostNetwork cannot be combined with hostUsers: false. Set hostUsers to true for this component.") -}}
  {{- end -}}
  {{- if not (has (($values.deploymentStrategy).type | default "Recreate") (list "Recreate" "RollingUpdate")) -}}
    {{- include "argocd.checks.refuse" (list . "deploymentStrategy.type (its own, or the global one) is unknown. Set Recreate or RollingUpdate.") -}}
  {{- end -}}
  {{- range $name, $probe := pick $values "livenessProbe" "startupProbe" -}}
    {{- if and $probe.enabled (gt (int $probe.successThreshold) 1) -}}
      {{- include "argocd.checks.refuse" (list $ (print $name ".successThreshold must be 1 for this kind of probe. Set 1.")) -}}
    {{- end -}}
  {{- end -}}
  {{- include "argocd.checks.distinct" (list . "containerPorts." $values.containerPorts) -}}
{{- end -}}

{{/* (list component prefix map): ports, and their names, must differ from each other. */}}
{{- define "argocd.checks.distinct" -}}
  {{- $seen := dict -}}
  {{- range $name, $port := last . -}}
    {{- with and $port (get $seen (toString $port)) -}}
      {{- include "argocd.checks.refuse" (list (first $) (printf "%s%s is the same as %s. Give each its own." (index $ 1) $name .)) -}}
    {{- end -}}
    {{- $_ := set $seen (toString $port) $name -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.checks.scaling" -}}
  {{- range $name, $pdb := pick .values "podDisruptionBudget" (ternary "" "pdb" (hasKey .values "podDisruptionBudget")) -}}
    {{- if not $pdb.enabled -}}
    {{- else if not (or $pdb.minAvailable (include "argocd.isSet" $pdb.maxUnavailable)) -}}
      {{- include "argocd.checks.warn" (list $ (print $name " has no budget, and minAvailable: 0 protects nothing. Set minAvailable or maxUnavailable.")) -}}
    {{- else if and $pdb.minAvailable (include "argocd.isSet" $pdb.maxUnavailable) -}}
      {{- include "argocd.checks.warn" (list $ (print $name " has both minAvailable and maxUnavailable, and a PodDisruptionBudget takes one. Remove the other.")) -}}
    {{- end -}}
  {{- end -}}
  {{- with .values.autoscaling -}}
    {{- if and (has $.key (list "server" "repoServer")) .enabled (gt (int .minReplicas) (int .maxReplicas)) -}}
      {{- include "argocd.checks.refuse" (list $ "autoscaling.minReplicas is above maxReplicas. Lower it, or raise maxReplicas.") -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
