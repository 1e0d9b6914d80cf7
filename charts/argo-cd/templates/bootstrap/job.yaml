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

{{- /* With no weights, the kinds set the order. */}}
{{- define "argocd.bootstrap.hookAnnotations" }}
helm.sh/hook: post-install,post-upgrade
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- /* Argo CD would read Helm's hook as PostSync, which waits for every Ingress and pod to be healthy. */}}
argocd.argoproj.io/hook: Sync
argocd.argoproj.io/hook-delete-policy: BeforeHookCreation,HookSucceeded
{{- end }}

{{- /* The script's list of what it has made, and the Helm release that it makes and removes again. */}}
{{- define "argocd.bootstrap.record" }}{{ .fullname }}-record{{ end }}
{{- define "argocd.bootstrap.scratchRelease" }}bootstrap-job{{ end }}

{{- define "argocd.bootstrap.job" }}
{{- $args := list .fullname (include "argocd.bootstrap.record" .) (include "argocd.bootstrap.scratchRelease" .) }}
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 3
  {{- /* A second try would find the faulty object there, and pass. */}}
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes: {operator: In, values: [3]}
  {{- /* `kubectl apply` knows no hooks, and cannot change a Job that is still there. */}}
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root "script" "files/bootstrap.sh" "args" $args
        "env" (include "argocd.bootstrap.env" .) "configMap" .fullname) | nindent 6 }}
{{- end }}

{{- define "argocd.bootstrap.env" }}
- name: RECORDED
  valueFrom:
    configMapKeyRef:
      name: {{ include "argocd.bootstrap.record" . | toJson }}
      key: objects
      optional: true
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
  verbs: [create]
{{- end }}
{{- if eq .namespace .component.argocd.namespace }}
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, get, list]
- apiGroups: [""]
  resources: [configmaps]
  resourceNames:
    - {{ include "argocd.bootstrap.record" .component | toJson }}
    - {{ include "argocd.bootstrap.scratchRelease" .component | include "argocd.hook.releaseRecord" }}
  verbs: [update, patch, delete]
{{- end }}
{{- end }}
