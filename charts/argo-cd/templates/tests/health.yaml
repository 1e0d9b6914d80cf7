{{- include "argocd.print" (dict "root" . "objects" (list
  "tests/serviceAccount" "tests/role" "tests/roleBinding" "tests/pod")) }}

{{- define "argocd.build.tests.health" }}
  {{- /* Only the pod is a hook, since Helm 3 prints its log once for every hook of the test. */}}
  {{- include "argocd.build.serviceAccount" . }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.tests.rules" .)) }}
  {{- include "argocd.object" (dict "component" . "target" "pod" "manifest" (include "argocd.tests.pod" .)) }}
{{- end }}

{{- /* The kind of each workload to check, by name, as JSON. One that is scaled to nothing is not unhealthy. */}}
{{- define "argocd.tests.workloads" }}
  {{- $kinds := dict }}
  {{- range .argocd.components }}
    {{- if and (include "argocd.hasPods" .) (not .traits.isHook) }}{{ $_ := set $kinds .fullname .kind }}{{ end }}
  {{- end }}
  {{- $controller := .argocd.components.controller }}
  {{- if $controller.values.standby }}
    {{- $_ := set $kinds (include "argocd.standbyName" $controller) "Deployment" }}
  {{- end }}
  {{- toJson $kinds }}
{{- end }}

{{- /* As JSON: how the slots of dynamic shards are judged. A pod is Ready whether or not it has a slot. */}}
{{- define "argocd.tests.shards" }}
  {{- $values := .argocd.components.controller.values }}
  {{- $shards := dict }}
  {{- if $values.dynamicClusterDistribution }}
    {{- $shards = include "argocd.text.map" (list (pick $values "replicas" "heartbeatTime")) | fromJson }}
  {{- end }}
  {{- toJson $shards }}
{{- end }}

{{- define "argocd.tests.rules" }}
- apiGroups: [apps]
  resources: [deployments, statefulsets]
  resourceNames: {{ include "argocd.tests.workloads" . | fromJson | keys | sortAlpha | toJson }}
  verbs: [get]
- apiGroups: [""]
  resources: [pods]
  verbs: [list]
{{- if include "argocd.tests.shards" . | fromJson }}
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [argocd-app-controller-shard-cm]
  verbs: [get]
{{- end }}
{{- end }}

{{- define "argocd.tests.pod" }}
{{- $server := .argocd.components.server }}
{{- $workloads := include "argocd.tests.workloads" . | fromJson }}
{{- $input := dict "workloads" $workloads "shards" (include "argocd.tests.shards" . | fromJson) }}
{{- $args := list }}
{{- /* The user's own ingress rules may well keep this pod out. */}}
{{- if and (hasKey $workloads $server.fullname) (not $server.values.networkPolicy.ingress) }}
  {{- $args = append $args (printf "%s:%v" $server.fullname $server.values.service.servicePortHttps) }}
{{- end }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "argocd.hookName" (dict "root" .root "name" "test") | toJson }}
  annotations:
    helm.sh/hook: test
    {{- /* It stays after a success, for `helm test --logs`. */}}
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "argocd.hook.podSpec" (dict "root" .root "task" "health" "input" $input
    "script" "files/health.sh" "args" $args) | nindent 2 }}
{{- end }}
