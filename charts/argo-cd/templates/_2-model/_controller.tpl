{{/* (dict root fullname): adds the controller, whose kind and some defaults follow from how it is sharded. */}}
{{- define "argocd.model.controller" }}
  {{- $own := .root.argocd.values.controller }}
  {{- $dynamic := $own.dynamicClusterDistribution }}
  {{- include "argocd.model.component" (dict "root" .root "key" "controller" "values" $own "fullname" .fullname
    "kind" (ternary "Deployment" "StatefulSet" $dynamic)) }}

  {{- $values := .root.argocd.components.controller.values }}
  {{- $_ := set $values "replicas" (ternary 1 (int $own.replicas) (kindIs "invalid" $own.replicas)) }}
  {{- if not $own.readinessProbe.periodSeconds }}
    {{- /* In dynamic mode the probe also takes over an expired shard, so its period adds to every hand-over. */}}
    {{- $_ := set $values.readinessProbe "periodSeconds" (ternary 5 10 $dynamic) }}
  {{- end }}
  {{- if and $dynamic (include "argocd.isSet" $own.nodeFailureTolerationSeconds) }}
    {{- $_ := set $values "tolerations" (include "argocd.model.controller.tolerations" $values | fromJsonArray) }}
  {{- end }}
{{- end }}

{{/* Takes its values, and gives JSON. Kubernetes otherwise waits five minutes to replace a lost node's pod. */}}
{{- define "argocd.model.controller.tolerations" }}
  {{- $tolerations := .tolerations | default list }}
  {{- $taints := list "node.kubernetes.io/not-ready" "node.kubernetes.io/unreachable" }}
  {{- range $tolerations }}{{ $taints = without $taints .key }}{{ end }}
  {{- range $taint := $taints }}
    {{- $tolerations = append $tolerations (dict "key" $taint "operator" "Exists" "effect" "NoExecute"
      "tolerationSeconds" $.nodeFailureTolerationSeconds) }}
  {{- end }}
  {{- toJson $tolerations }}
{{- end }}
