{{/* Settles the controller's kind and shard count, and how a Deployment hands its shards over. */}}
{{- define "argocd.controller.sharding" }}
  {{- $values := .values }}
  {{- $_ := set . "shards" (ternary 1 (int $values.replicas) (kindIs "invalid" $values.replicas)) }}
  {{- if $values.dynamicClusterDistribution }}
    {{- /* Recreate is the only strategy that never runs two shard counts at once. */}}
    {{- $strategy := $values.deploymentStrategy }}
    {{- $_ := set $strategy "type" ($strategy.type | default (ternary "RollingUpdate" "Recreate" (hasKey $strategy "rollingUpdate"))) }}
    {{- if eq $strategy.type "RollingUpdate" }}
      {{- /* A pod is Ready before it has a shard, so wait out the old pod's heartbeat before taking the next. */}}
      {{- $_ := set . "minReadySeconds" (add (mul 3 $values.heartbeatTime) ($values.readinessProbe.periodSeconds | default 10)) }}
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
