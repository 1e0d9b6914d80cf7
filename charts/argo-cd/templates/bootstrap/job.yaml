{{- include "argocd.init" . }}
{{- $objects := include "argocd.bootstrap.objects" . | fromJson }}
{{- if or $objects .argocd.values.bootstrap.patches }}
  {{- include "argocd.hook.component" (dict "root" . "key" "bootstrap" "name" "bootstrap" "enabled" (not (empty $objects))) }}
  {{- $component := set .argocd.components.bootstrap "objects" $objects }}
  {{- /* The script's list of what it has made, and the Helm release that it makes and removes again. */}}
  {{- $_ := set (set $component "record" (print $component.fullname "-record")) "scratchRelease" "bootstrap-job" }}
  {{- /* Not a hook: a new object then shows as a difference, which starts a sync. */}}
  {{- include "argocd.render" (list . "bootstrap" "argocd.bootstrap.configMap") }}
  {{- /* Argo CD would read Helm's hook as PostSync, which waits for every Ingress and pod to be healthy. With no weights, kinds set the order. */}}
  {{- $_ := set $component "annotations" (dict
    "helm.sh/hook" "post-install,post-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded"
    "argocd.argoproj.io/hook" "Sync" "argocd.argoproj.io/hook-delete-policy" "BeforeHookCreation,HookSucceeded") }}
  {{- include "argocd.render" (list . "bootstrap" "argocd.serviceAccount" "argocd.bootstrap.job") }}
  {{- $namespaces := dict .argocd.namespace true }}
  {{- range $objects }}{{ $_ := set $namespaces .metadata.namespace true }}{{ end }}
  {{- range $namespace, $_ := $namespaces }}
    {{- $_ := set $component "namespace" $namespace }}
    {{- include "argocd.render" (list $ "bootstrap" "argocd.bootstrap.role" "argocd.roleBinding") }}
  {{- end }}
{{- end }}

{{- define "argocd.bootstrap.configMap" }}
apiVersion: v1
kind: ConfigMap
data: {{ include "argocd.text.map" (list .objects) }}
{{- end }}

{{- define "argocd.bootstrap.job" }}
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 3
  {{- /* A second try would find the faulty object there, and pass. */}}
  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [3]}}]}
  {{- /* `kubectl apply` knows no hooks, and cannot change a Job that is still there. */}}
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root "script" "files/bootstrap.sh" "configMap" .fullname "args" (list .fullname .record .scratchRelease)
        "env" (list (dict "name" "RECORDED" "valueFrom" (dict "configMapKeyRef" (dict "name" .record "key" "objects" "optional" true))))) | indent 6 }}
{{- end }}

{{- /* It can create the listed kinds, and neither change nor delete them. */}}
{{- define "argocd.bootstrap.role" }}
{{- $resources := dict }}
{{- range .objects }}{{ if eq .metadata.namespace $.namespace }}{{ $_ := set $resources (print (lower .kind) "s") true }}{{ end }}{{ end }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  {{- with $resources }}
  - {apiGroups: [argoproj.io], resources: {{ keys . | sortAlpha | toJson }}, verbs: [create]}
  {{- end }}
  {{- if eq .namespace .argocd.namespace }}
  - {apiGroups: [""], resources: [configmaps], verbs: [create, get, list]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [{{ toJson .record }}, sh.helm.release.v1.{{ .scratchRelease }}.v1], verbs: [update, patch, delete]}
  {{- end }}
{{- end }}
