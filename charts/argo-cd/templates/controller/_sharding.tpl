{{/* Settles the controller's kind and shard count. */}}
{{- define "argocd.controller.sharding" }}
  {{- $dynamic := .values.dynamicClusterDistribution }}
  {{- $_ := set . "kind" (ternary "Deployment" "StatefulSet" $dynamic) }}
  {{- $_ := set . "shards" (ternary 1 (int .values.replicas) (kindIs "invalid" .values.replicas)) }}
  {{- /* In dynamic mode the probe also takes over an expired shard, so its period adds to every hand-over. */}}
  {{- $_ := set .values.readinessProbe "periodSeconds" (.values.readinessProbe.periodSeconds | default (ternary 5 10 $dynamic)) }}
  {{- if and $dynamic (include "argocd.isSet" .values.nodeFailureTolerationSeconds) }}{{ include "argocd.controller.tolerations" .values }}{{ end }}
{{- end }}

{{/* Settles how a Deployment hands its shards over. */}}
{{- define "argocd.controller.strategy" }}
  {{- $strategy := .values.deploymentStrategy }}
  {{- if not (or $strategy.type $strategy.rollingUpdate) }}
    {{- /*
    All old pods stop first, so that two shard counts never work side by side. Recreate would too, but it waits for ever
    for a pod on a lost node, and server-side apply cannot switch an existing Deployment to it.
    */}}
    {{- $_ := set (set $strategy "type" "RollingUpdate") "rollingUpdate" (dict "maxSurge" 0 "maxUnavailable" "100%") }}
  {{- else if ne (toString $strategy.type) "Recreate" }}
    {{- /* A pod is Ready before it has a shard, so wait out the old pod's heartbeat before taking the next. */}}
    {{- $_ := set . "minReadySeconds" (add (mul 3 .values.heartbeatTime) .values.readinessProbe.periodSeconds) }}
    {{- $rolling := $strategy.rollingUpdate | default dict }}
    {{- $_ := set $rolling "maxUnavailable" (dig "maxUnavailable" 1 $rolling) }}
    {{- $_ := set $rolling "maxSurge" (dig "maxSurge" (ternary 1 0 (eq (toString $rolling.maxUnavailable) "0" "0%")) $rolling) }}
    {{- $_ := set (set $strategy "type" "RollingUpdate") "rollingUpdate" $rolling }}
  {{- end }}
{{- end }}

{{/* Takes the values. Kubernetes otherwise waits five minutes before it replaces a pod on a lost node. */}}
{{- define "argocd.controller.tolerations" }}
  {{- $taints := list "node.kubernetes.io/not-ready" "node.kubernetes.io/unreachable" }}
  {{- range .tolerations }}{{ $taints = without $taints .key }}{{ end }}
  {{- range $taints }}
    {{- $_ := set $ "tolerations" (append ($.tolerations | default list) (dict "key" . "operator" "Exists" "effect" "NoExecute" "tolerationSeconds" $.nodeFailureTolerationSeconds)) }}
  {{- end }}
{{- end }}
