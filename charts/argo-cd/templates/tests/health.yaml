{{- include "argocd.init" . }}
{{- include "argocd.hook.component" (dict "root" . "key" "tests" "name" "test" "enabled" .argocd.values.tests.enabled) }}
{{- $component := set .argocd.components.tests "workloads" dict }}
{{- $_ := set $component "annotations" (dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded") }}
{{- range .argocd.components }}
  {{- /* One that is scaled to nothing on purpose is not unhealthy. */}}
  {{- if and .enabled (not .isHook) (or (.values.autoscaling).enabled (ne (toJson .values.replicas) "0")) }}{{ $_ := set $component.workloads .fullname .kind }}{{ end }}
{{- end }}
{{- include "argocd.render" (list . "tests" "argocd.serviceAccount" "argocd.tests.role" "argocd.roleBinding" "argocd.tests.pod") }}

{{- define "argocd.tests.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules: [{apiGroups: [apps], resources: [deployments, statefulsets], resourceNames: {{ keys .workloads | sortAlpha | toJson }}, verbs: [get]}]
{{- end }}

{{- define "argocd.tests.pod" }}
{{- $server := .argocd.components.server }}
{{- $args := list }}
{{- range $name, $kind := .workloads }}{{ $args = append $args (print $kind "/" $name) }}{{ end }}
{{- /* The user's own ingress rules may well keep this pod out. */}}
{{- if and (hasKey .workloads $server.fullname) (not $server.values.networkPolicy.ingress) }}
  {{- $args = append $args (print "Service/" $server.fullname ":" (toJson $server.values.service.servicePortHttps)) }}
{{- end }}
apiVersion: v1
kind: Pod
{{- /* It stays after a success, for `helm test --logs`. */}}
metadata: {annotations: {helm.sh/hook-delete-policy: before-hook-creation}}
spec:
  {{- include "argocd.hook.podSpec" (dict "root" .root "script" "files/health.sh" "args" $args) | indent 2 }}
{{- end }}
