{{/*
How the controller's Deployment replaces its pods. Helm 3 waits only for the pods that a rolling update keeps
available, so the chart picks none that may stop them all.
*/}}
{{- define "argocd.controller.strategy" }}
{{- $values := .values }}
{{- $own := $values.deploymentStrategy }}
{{- $single := not (include "argocd.mayBeSeveral" $values.replicas) }}
{{- if eq (toString $own.type) "Recreate" }}
strategy:
  type: Recreate
{{- else if or $own.type $own.rollingUpdate }}
{{- /* What the user leaves open is one pod at a time, with no surge unless that pod is the only one. */}}
{{- $rolling := $own.rollingUpdate | default dict }}
{{- $maySurge := not (or $values.hostNetwork (eq (toString $rolling.maxSurge) "0" "0%")) }}
{{- $maxUnavailable := dig "maxUnavailable" (ternary 0 1 (and $single $maySurge)) $rolling }}
strategy:
  type: RollingUpdate
  rollingUpdate:
    maxUnavailable: {{ toJson $maxUnavailable }}
    maxSurge: {{ dig "maxSurge" (ternary 1 0 (eq (toString $maxUnavailable) "0" "0%")) $rolling | toJson }}
{{- else if and $single $values.hostNetwork }}
{{- /* Its successor needs its port, and there may be no other node. */}}
strategy:
  type: Recreate
{{- else }}
{{- $ownRepulsion := ($values.affinity.podAntiAffinity).requiredDuringSchedulingIgnoredDuringExecution }}
{{- /* All new pods start at once, so that two shard counts work side by side only briefly. */}}
strategy:
  type: RollingUpdate
  rollingUpdate:
    maxSurge: 100%
    {{- if and (not $single) (or (include "argocd.needsNodePerPod" .) $ownRepulsion) }}
    maxUnavailable: 1
    {{- else }}
    maxUnavailable: 0
    {{- end }}
{{- end }}
{{- end }}
