{{/* Settles the controller's kind and shard count, and how a Deployment hands its shards over. */}}
{{- define "argocd.controller.sharding" }}
  {{- $values := .values }}
  {{- $_ := set . "shards" (ternary 1 (int $values.replicas) (kindIs "invalid" $values.replicas)) }}
  {{- /* In dynamic mode the probe also takes over an expired shard, so its period adds to every hand-over. */}}
  {{- $_ := set $values.readinessProbe "periodSeconds" ($values.readinessProbe.periodSeconds | default (ternary 5 10 $values.dynamicClusterDistribution)) }}
  {{- if $values.dynamicClusterDistribution }}
    {{- $strategy := $values.deploymentStrategy }}
    {{- if not (or $strategy.type $strategy.rollingUpdate) }}
      {{- /*
      All old pods stop first, so that two shard counts never work side by side. Recreate would too, but it waits for ever
      for a pod on a lost node, and server-side apply cannot switch an existing Deployment to it.
      */}}
      {{- $_ := set (set $strategy "type" "RollingUpdate") "rollingUpdate" (dict "maxSurge" 0 "maxUnavailable" "100%") }}
    {{- else if ne (toString $strategy.type) "Recreate" }}
      {{- $_ := set $strategy "type" "RollingUpdate" }}
      {{- /* A pod is Ready before it has a shard, so wait out the old pod's heartbeat before taking the next. */}}
      {{- $_ := set . "minReadySeconds" (add (mul 3 $values.heartbeatTime) $values.readinessProbe.periodSeconds) }}
      {{- $rolling := $strategy.rollingUpdate | default dict }}
      {{- if not (hasKey $rolling "maxUnavailable") }}{{ $_ := set $rolling "maxUnavailable" 1 }}{{ end }}
      {{- if not (hasKey $rolling "maxSurge") }}{{ $_ := set $rolling "maxSurge" (ternary 1 0 (has (toString $rolling.maxUnavailable) (list "0" "0%"))) }}{{ end }}
      {{- $_ := set $strategy "rollingUpdate" $rolling }}
    {{- end }}

    {{- /* Kubernetes otherwise waits five minutes before it replaces a pod on a lost node. */}}
    {{- if include "argocd.isSet" $values.nodeFailureTolerationSeconds }}
      {{- $tolerations := $values.tolerations | default list }}
      {{- $taints := list "node.kubernetes.io/not-ready" "node.kubernetes.io/unreachable" }}
      {{- range $tolerations }}{{ $taints = without $taints .key }}{{ end }}
      {{- range $taints }}
        {{- $tolerations = append $tolerations (dict "key" . "operator" "Exists" "effect" "NoExecute" "tolerationSeconds" $values.nodeFailureTolerationSeconds) }}
      {{- end }}
      {{- $_ := set $values "tolerations" $tolerations }}
    {{- end }}
  {{- else }}
    {{- $_ := set . "kind" "StatefulSet" }}
  {{- end }}
  {{- include "argocd.controller.sharding.checks" . }}
{{- end }}
