{{- include "argocd.print" (dict "root" . "objects" (list
  "bootstrap/serviceAccount" "bootstrap/job" "bootstrap/role" "bootstrap/roleBinding")) }}

{{- define "argocd.build.bootstrap.job" }}
  {{- $hook := include "argocd.bootstrap.hookAnnotations" . | fromYaml }}
  {{- include "argocd.object" (dict "component" . "target" "serviceAccount" "annotations" $hook
    "manifest" (include "argocd.serviceAccount" .)) }}
  {{- include "argocd.object" (dict "component" . "target" "job" "annotations" $hook
    "manifest" (include "argocd.bootstrap.job" .)) }}

  {{- $namespaces := list .argocd.namespace }}
  {{- range .argocd.bootstrapObjects }}{{ $namespaces = append $namespaces .object.metadata.namespace }}{{ end }}
  {{- range $namespace := uniq $namespaces | sortAlpha }}
    {{- include "argocd.roleAndBinding" (dict "component" $ "namespace" $namespace "annotations" $hook
      "rules" (include "argocd.bootstrap.rules" (dict "component" $ "namespace" $namespace))) }}
  {{- end }}
{{- end }}

{{- /* Among hooks of one weight, the kinds set the order. */}}
{{- define "argocd.bootstrap.hookAnnotations" }}
helm.sh/hook: post-install,post-upgrade
{{- if and .argocd.components.teamsJob.enabled (not .argocd.live.isTemplate) }}
{{- /* After the teams' Job, whose projects its Applications may need. */}}
helm.sh/hook-weight: "1000001"
{{- end }}
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- /* Argo CD would read Helm's hook as PostSync, which waits for every Ingress and pod to be healthy. */}}
argocd.argoproj.io/hook: Sync
argocd.argoproj.io/hook-delete-policy: BeforeHookCreation,HookSucceeded
{{- end }}

{{- /* The task's list of what it has made. */}}
{{- define "argocd.bootstrap.record" }}{{ .fullname }}-record{{ end }}

{{- define "argocd.bootstrap.job" }}
{{- $input := dict "source" .fullname "record" (include "argocd.bootstrap.record" .) }}
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 1
  {{- /* `kubectl apply` knows no hooks, and cannot change a Job that is still there. */}}
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root "task" "bootstrap" "input" $input) | nindent 6 }}
{{- end }}

{{- /* (dict component namespace): it can create the listed kinds there, and neither change nor delete them. */}}
{{- define "argocd.bootstrap.rules" }}
{{- $resources := list }}
{{- range .component.argocd.bootstrapObjects }}
  {{- if eq .object.metadata.namespace $.namespace }}
    {{- $resources = append $resources (print (lower .object.kind) "s") }}
  {{- end }}
{{- end }}
{{- with $resources }}
- apiGroups: [argoproj.io]
  resources: {{ uniq . | sortAlpha | toJson }}
  verbs: [create, get]
{{- end }}
{{- if eq .namespace .component.argocd.namespace }}
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [{{ toJson .component.fullname }}]
  verbs: [get]
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [{{ include "argocd.bootstrap.record" .component | toJson }}]
  verbs: [create, get, patch]
{{- end }}
{{- end }}
