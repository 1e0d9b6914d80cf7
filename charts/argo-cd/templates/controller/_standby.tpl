{{/*
The standby is a second Deployment of the controller's finished pod. Shards are counted by the first Deployment alone,
so its pods are spare until a slot is free. Any pod of either Deployment may then be the spare one.
*/}}
{{- define "argocd.build.controller.standby" }}
  {{- if .argocd.values.controller.standby }}
    {{- $object := deepCopy .argocd.built.objects.controller.workload }}
    {{- include "argocd.merge" (dict "into" $object "from" (include "argocd.controller.standby" . | fromYaml)) }}
    {{- $pod := $object.spec.template }}
    {{- include "argocd.controller.standby.keepAway" (dict "controller" . "spec" $pod.spec) }}
    {{- include "argocd.object.finish" (dict "component" . "target" "standby" "object" $object "pod" $pod) }}
  {{- end }}
{{- end }}

{{/*
What differs. The pods keep all the controller's labels, so that every policy, budget and monitor covers them, the
user's own too. Each Deployment still knows its pods, by their owners.
*/}}
{{- define "argocd.controller.standby" }}
{{- $label := dict (include "argocd.standbyLabel" .) "true" }}
metadata:
  name: {{ include "argocd.standbyName" . | toJson }}
  labels: {{ toJson $label }}
spec:
  replicas: {{ .values.standby }}
  selector:
    matchLabels: {{ toJson $label }}
  template:
    metadata:
      labels: {{ toJson $label }}
{{- end }}

{{/* (dict controller spec): adds those rules to the pod's own. */}}
{{- define "argocd.controller.standby.keepAway" }}
  {{- $rules := (.spec.affinity).podAntiAffinity | default dict }}
  {{- range $strength, $terms := include "argocd.controller.standby.antiAffinity" .controller | fromYaml }}
    {{- $_ := set $rules $strength (concat (get $rules $strength | default list) $terms) }}
  {{- end }}
  {{- $_ := set .spec "affinity" (set (.spec.affinity | default dict) "podAntiAffinity" $rules) }}
{{- end }}

{{- define "argocd.controller.standby.antiAffinity" }}
preferredDuringSchedulingIgnoredDuringExecution:
  {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
  - weight: 100
    podAffinityTerm:
      labelSelector: {matchLabels: {{ toJson $.selector }}}
      topologyKey: {{ . }}
  {{- end }}
{{- if include "argocd.repelsOwnRevisionOnly" . }}
{{- /* To the preset `hard`, the first Deployment's pod is then just another revision. */}}
requiredDuringSchedulingIgnoredDuringExecution:
  - topologyKey: kubernetes.io/hostname
    labelSelector:
      matchLabels: {{ toJson .selector }}
      matchExpressions: [{key: {{ include "argocd.standbyLabel" . }}, operator: DoesNotExist}]
{{- end }}
{{- end }}

{{- define "argocd.standbyLabel" }}argo-cd-chart/standby{{ end }}

{{/* Takes the controller, whose own name is short enough for this. */}}
{{- define "argocd.standbyName" }}{{ .fullname }}-standby{{ end }}
