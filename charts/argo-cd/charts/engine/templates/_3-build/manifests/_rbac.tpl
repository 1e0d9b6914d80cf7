{{- define "argocd.build.serviceAccount" }}
  {{- if .values.serviceAccount.create }}
    {{- include "argocd.object" (dict "component" . "target" "serviceAccount"
      "manifest" (include "argocd.serviceAccount" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.serviceAccount" }}
{{- $account := .values.serviceAccount }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ toJson .serviceAccountName }}
  labels: {{ toJson $account.labels }}
  annotations: {{ toJson $account.annotations }}
{{- include "argocd.optionalFields" (pick $account "automountServiceAccountToken") }}
{{- end }}

{{/* (dict component rules [namespace] [annotations]): builds a Role with the YAML of `rules`, and its binding. */}}
{{- define "argocd.roleAndBinding" }}
  {{- $role := dict "component" .component "kind" "Role" "rules" .rules }}
  {{- include "argocd.object" (dict "component" .component "target" "role"
    "manifest" (include "argocd.role" $role) "namespace" .namespace "annotations" .annotations) }}
  {{- include "argocd.object" (dict "component" .component "target" "roleBinding"
    "manifest" (include "argocd.binding" $role) "namespace" .namespace "annotations" .annotations) }}
{{- end }}

{{/* (dict component rules): the same for a ClusterRole, if it has rules. clusterRoleRules replaces those given. */}}
{{- define "argocd.clusterRoleAndBinding" }}
  {{- $own := .component.values.clusterRoleRules | default dict }}
  {{- $role := dict "component" .component "kind" "ClusterRole" "rules" .rules }}
  {{- if $own.enabled }}{{ $_ := set $role "rules" (toJson $own.rules) }}{{ end }}
  {{- if $role.rules }}
    {{- include "argocd.object" (dict "component" .component "target" "clusterRole"
      "manifest" (include "argocd.role" $role)) }}
    {{- include "argocd.object" (dict "component" .component "target" "clusterRoleBinding"
      "manifest" (include "argocd.binding" $role)) }}
  {{- end }}
{{- end }}

{{- define "argocd.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}
{{- with .rules }}
rules:
  {{- . | nindent 2 }}
{{- end }}
{{- end }}

{{- define "argocd.binding" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}Binding
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind }}
  name: {{ toJson .component.fullname }}
subjects:
  - kind: ServiceAccount
    name: {{ toJson .component.serviceAccountName }}
    namespace: {{ toJson .component.argocd.namespace }}
{{- end }}

{{/* Takes a component. With impersonation, Argo CD acts on an Application's objects as its project's account. */}}
{{- define "argocd.impersonationRule" }}
{{- if .argocd.impersonatesAll }}
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [impersonate]
{{- end }}
{{- end }}
