{{/* (dict root fullname): adds the controller, whose kind and some defaults follow from how it is sharded. */}}
{{- define "argocd.model.controller" }}
  {{- $own := .root.argocd.values.controller }}
  {{- $dynamic := $own.dynamicClusterDistribution }}
  {{- include "argocd.model.component" (dict "root" .root "key" "controller" "values" $own "fullname" .fullname
    "kind" (ternary "Deployment" "StatefulSet" $dynamic)) }}

  {{- $values := .root.argocd.components.controller.values }}
  {{- if not (include "argocd.hasPlaceholder" $own.replicas) }}
    {{- $_ := set $values "replicas" (ternary 1 (int $own.replicas) (kindIs "invalid" $own.replicas)) }}
  {{- end }}
  {{- /* Beside no shard at all, a standby would start as the only one, and never stop. */}}
  {{- $_ := set $values "standby" (ternary 0 (int $own.standby) (eq (toJson $values.replicas) "0")) }}
  {{- range $field, $seconds := include "argocd.model.controller.probeTimes" $values | fromYaml }}
    {{- if not (include "argocd.isSet" (get $own.readinessProbe $field)) }}
      {{- $_ := set $values.readinessProbe $field (int $seconds) }}
    {{- end }}
  {{- end }}
  {{- if $dynamic }}
    {{- $lifecycle := include "argocd.model.controller.lifecycle" (dict "root" .root "own" $own.lifecycle) }}
    {{- $_ := set $values "lifecycle" (fromJson $lifecycle) }}
  {{- end }}
  {{- if and $dynamic (include "argocd.isSet" $own.nodeFailureTolerationSeconds) }}
    {{- $_ := set $values "tolerations" (include "argocd.model.controller.tolerations" $values | fromJsonArray) }}
  {{- end }}
{{- end }}

{{/*
Takes its values. In dynamic mode a pod takes a free slot at a probe, so these times add to every hand-over. But each
probe writes to the one shard table and fails if another pod's write comes between, so many shards probe less often.
A probe that times out still goes on to write, and would collide with the next.
*/}}
{{- define "argocd.model.controller.probeTimes" }}
{{- if .dynamicClusterDistribution }}
initialDelaySeconds: 1
periodSeconds: {{ ternary 2 5 (le (int .replicas) 5) }}
timeoutSeconds: 5
{{- else }}
initialDelaySeconds: 10
periodSeconds: 10
timeoutSeconds: 1
{{- end }}
{{- end }}

{{/*
(dict root own), as JSON: the user's lifecycle, with a preStop hook that releases the pod's slot. A container has only
one such hook, so the script runs the user's first. One that is no command is left as it is.
*/}}
{{- define "argocd.model.controller.lifecycle" }}
  {{- $lifecycle := deepCopy (.own | default dict) }}
  {{- $preStop := $lifecycle.preStop | default dict }}
  {{- $runFirst := ($preStop.exec).command | default list }}
  {{- with $preStop.sleep }}{{ $runFirst = list "sleep" (include "argocd.text" .seconds) }}{{ end }}
  {{- if or $runFirst (not $preStop) }}
    {{- $script := include "argocd.script" (dict "root" .root "path" "files/release-slot.sh") }}
    {{- $command := list "bash" "-c" $script "release-slot.sh"
      "/usr/local/bin/argocd-application-controller" "/var/run/secrets/kubernetes.io/serviceaccount" }}
    {{- $_ := set $lifecycle "preStop" (dict "exec" (dict "command" (concat $command $runFirst))) }}
  {{- end }}
  {{- toJson $lifecycle }}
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
