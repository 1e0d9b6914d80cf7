{{- include "argocd.init" . }}
{{- include "argocd.hook.component" (list . "tests" "test" .argocd.values.tests.enabled) }}
{{- $component := .argocd.components.tests }}
{{- $_ := set $component "hook" (dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded") }}
{{- /* Components with a hook are this one and bootstrap. One that is scaled to nothing on purpose is not unhealthy. */}}
{{- $workloads := dict }}
{{- range .argocd.components }}
  {{- if and .enabled (not .hook) (or (.values.autoscaling).enabled (ne (toJson .values.replicas) "0")) }}{{ $_ := set $workloads .fullname .kind }}{{ end }}
{{- end }}
{{- $_ := set $component "workloads" $workloads }}
{{- include "argocd.render" (list . "tests" "argocd.hook.serviceAccount" "argocd.tests.role" "argocd.hook.roleBinding" "argocd.tests.pod") }}

{{- define "argocd.tests.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {annotations: {{ toJson .hook }}}
rules:
  - {apiGroups: [apps], resources: [deployments, statefulsets], resourceNames: {{ keys .workloads | sortAlpha | toJson }}, verbs: [get]}
{{- end }}

{{- define "argocd.tests.pod" }}
{{- $server := .root.argocd.components.server }}
{{- $args := list }}
{{- range $name, $kind := .workloads }}{{ $args = append $args (print $kind "/" $name) }}{{ end }}
{{- /* The user's own ingress rules may well keep this pod out. */}}
{{- if and (hasKey .workloads $server.fullname) (not $server.values.networkPolicy.ingress) }}
  {{- $args = append $args (print "Service/" $server.fullname ":" (toJson $server.values.service.servicePortHttps)) }}
{{- end }}
{{- $pod := include "argocd.hook.pod" (dict "component" . "script" "files/health.sh" "args" $args) | fromJson }}
apiVersion: v1
kind: Pod
metadata:
  labels: {{ toJson $pod.metadata.labels }}
  {{- /* It stays after a success, for `helm test --logs`. */}}
  annotations: {{ include "argocd.text.map" (list $pod.metadata.annotations .hook (dict "helm.sh/hook-delete-policy" "before-hook-creation")) }}
spec: {{ toJson $pod.spec }}
{{- end }}
