{{/* The fields by which the controller's Deployment hands its shards over. */}}
{{- define "argocd.controller.strategy" }}
{{- $strategy := .values.deploymentStrategy }}
{{- if not (or $strategy.type $strategy.rollingUpdate) }}
{{- /*
All old pods stop first, so that two shard counts never work side by side. Recreate would too, but it waits for ever
for a pod on a lost node, and server-side apply cannot switch an existing Deployment to it.
*/}}
strategy:
  type: RollingUpdate
  rollingUpdate:
    maxSurge: 0
    maxUnavailable: 100%
{{- else if eq (toString $strategy.type) "Recreate" }}
strategy:
  type: Recreate
{{- else }}
{{- $rolling := $strategy.rollingUpdate | default dict }}
{{- $maxUnavailable := dig "maxUnavailable" 1 $rolling }}
strategy:
  type: RollingUpdate
  rollingUpdate:
    maxUnavailable: {{ toJson $maxUnavailable }}
    maxSurge: {{ dig "maxSurge" (ternary 1 0 (eq (toString $maxUnavailable) "0" "0%")) $rolling | toJson }}
{{- /* A pod is Ready before it has a shard, so wait out the old pod's heartbeat before taking the next. */}}
minReadySeconds: {{ add (mul 3 .values.heartbeatTime) .values.readinessProbe.periodSeconds }}
{{- end }}
{{- end }}
