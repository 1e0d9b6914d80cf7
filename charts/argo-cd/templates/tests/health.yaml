{{- include "argocd.init" . }}
{{- $tests := .argocd.components.tests }}
{{- if $tests.enabled }}
  {{- /* Only the pod is a hook, since Helm 3 prints its log once for every hook of the test. */}}
  {{- include "argocd.object" (dict "component" $tests "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $tests)) }}
  {{- include "argocd.roleAndBinding" (dict "component" $tests "rules" (include "argocd.tests.rules" $tests)) }}
  {{- include "argocd.object" (dict "component" $tests "target" "pod" "manifest" (include "argocd.tests.pod" $tests)) }}
{{- end }}

{{- /* The kind of each workload to check, by name, as JSON. One that is scaled to nothing is not unhealthy. */}}
{{- define "argocd.tests.workloads" }}
  {{- $kinds := dict }}
  {{- range .argocd.components }}
    {{- if and (include "argocd.hasPods" .) (not .traits.isHook) }}{{ $_ := set $kinds .fullname .kind }}{{ end }}
  {{- end }}
  {{- toJson $kinds }}
{{- end }}

{{- define "argocd.tests.rules" }}
- apiGroups: [apps]
  resources: [deployments, statefulsets]
  resourceNames: {{ include "argocd.tests.workloads" . | fromJson | keys | sortAlpha | toJson }}
  verbs: [get]
{{- end }}

{{- define "argocd.tests.pod" }}
{{- $server := .argocd.components.server }}
{{- $workloads := include "argocd.tests.workloads" . | fromJson }}
{{- $args := list }}
{{- range $name, $kind := $workloads }}{{ $args = append $args (print $kind "/" $name) }}{{ end }}
{{- /* The user's own ingress rules may well keep this pod out. */}}
{{- if and (hasKey $workloads $server.fullname) (not $server.values.networkPolicy.ingress) }}
  {{- $args = append $args (printf "Service/%s:%v" $server.fullname $server.values.service.servicePortHttps) }}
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
  {{- include "argocd.hook.podSpec" (dict "root" .root "script" "files/health.sh" "args" $args) | nindent 2 }}
{{- end }}
