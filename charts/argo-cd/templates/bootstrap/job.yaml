{{- include "argocd.init" . }}
{{- include "argocd.bootstrap.coreChecks" . }}
{{- $objects := include "argocd.bootstrap.objects" . | fromJson }}
{{- if or $objects .argocd.values.bootstrap.patches }}{{ include "argocd.hook.component" (list . "bootstrap" "bootstrap" (not (empty $objects))) }}{{ end }}
{{- if $objects }}
  {{- $component := set .argocd.components.bootstrap "objects" $objects }}
  {{- $_ := set $component "record" (print $component.fullname "-record") }}
  {{- /* The Helm release that the script makes and removes again. */}}
  {{- $_ := set $component "scratchRelease" "bootstrap-job" }}
  {{- /* Argo CD would read Helm's hook as PostSync, which waits for every Ingress and pod to be healthy. */}}
  {{- $_ := set $component "hook" (dict
    "helm.sh/hook" "post-install,post-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded"
    "argocd.argoproj.io/hook" "Sync" "argocd.argoproj.io/hook-delete-policy" "BeforeHookCreation,HookSucceeded") }}
  {{- include "argocd.render" (list . "bootstrap" "argocd.bootstrap.configMap" "argocd.hook.serviceAccount" "argocd.bootstrap.job") }}
  {{- $namespaces := dict .argocd.namespace true }}
  {{- range $objects }}{{ $_ := set $namespaces .metadata.namespace true }}{{ end }}
  {{- range $namespace, $_ := $namespaces }}
    {{- $_ := set $component "namespace" $namespace }}
    {{- include "argocd.render" (list $ "bootstrap" "argocd.bootstrap.role" "argocd.hook.roleBinding") }}
  {{- end }}
{{- end }}

{{- /* Not a hook: a new object then shows as a difference, which starts a sync. */}}
{{- define "argocd.bootstrap.configMap" }}
apiVersion: v1
kind: ConfigMap
data:
  {{- range $file, $object := .objects }}
  {{ toJson $file }}: {{ include "argocd.yaml" $object | toJson }}
  {{- end }}
{{- end }}

{{- define "argocd.bootstrap.job" }}
apiVersion: batch/v1
kind: Job
metadata: {annotations: {{ toJson .hook }}}
spec:
  backoffLimit: 3
  {{- /* A second try would find the faulty object there, and pass. */}}
  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [3]}}]}
  {{- /* `kubectl apply` knows no hooks, and cannot change a Job that is still there. */}}
  ttlSecondsAfterFinished: 600
  template: {{ include "argocd.hook.pod" (dict "component" . "script" "files/bootstrap.sh" "configMap" .fullname
    "args" (list .fullname .record .scratchRelease)
    "env" (list (dict "name" "RECORDED" "valueFrom" (dict "configMapKeyRef" (dict "name" .record "key" "objects" "optional" true))))) }}
{{- end }}

{{- /* It can create the listed kinds, and neither change nor delete them. */}}
{{- define "argocd.bootstrap.role" }}
{{- $resources := dict }}
{{- range .objects }}{{ if eq .metadata.namespace $.namespace }}{{ $_ := set $resources (print (lower .kind) "s") true }}{{ end }}{{ end }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {namespace: {{ toJson .namespace }}, annotations: {{ toJson .hook }}}
rules:
  {{- with $resources }}
  - {apiGroups: [argoproj.io], resources: {{ keys . | sortAlpha | toJson }}, verbs: [create]}
  {{- end }}
  {{- if eq .namespace .root.argocd.namespace }}
  - {apiGroups: [""], resources: [configmaps], verbs: [create, get, list]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [{{ toJson .record }}, sh.helm.release.v1.{{ .scratchRelease }}.v1], verbs: [update, patch, delete]}
  {{- end }}
{{- end }}
