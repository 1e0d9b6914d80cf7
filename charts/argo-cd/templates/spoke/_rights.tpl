{{/*
(dict root spoke): Argo CD's own rights on a spoke. Its ClusterRoleBinding is there even with no subject, so that
`kubectl apply` takes the wide rights away when they are narrowed.
*/}}
{{- define "argocd.build.spoke.rights" }}
  {{- $spoke := .spoke }}
  {{- $name := include "argocd.hubName" .root }}
  {{- $role := dict "kind" "ClusterRole" "name" $name "rules" (include "argocd.controller.clusterRules" .) }}
  {{- $manifests := list
    (include "argocd.spoke.role" $role)
    (include "argocd.spoke.binding" (dict "role" $role "subjects" (ternary $spoke.subjects list $spoke.isWide))) }}
  {{- if $spoke.hasAccount }}{{ $manifests = prepend $manifests (include "argocd.spoke.account" $name) }}{{ end }}

  {{- if not $spoke.isWide }}
    {{- range $spoke.namespaces }}
      {{- $binding := dict "role" $role "subjects" $spoke.subjects "namespace" . }}
      {{- $manifests = append $manifests (include "argocd.spoke.binding" $binding) }}
    {{- end }}
    {{- with include "argocd.teams.ruleToActAs" $spoke.teams }}
      {{- $role := dict "kind" "Role" "name" (print $name "-impersonation") "rules" . }}
      {{- $binding := dict "role" $role "subjects" $spoke.subjects "namespace" $.root.argocd.namespace }}
      {{- $manifests = concat $manifests (list
        (include "argocd.spoke.role" $role) (include "argocd.spoke.binding" $binding)) }}
    {{- end }}
  {{- end }}
  {{- range $manifests }}
    {{- include "argocd.releaseObject" (dict "root" $.root "key" $spoke.key "id" "spoke/rights" "manifest" .) }}
  {{- end }}
{{- end }}

{{/* Takes its name. */}}
{{- define "argocd.spoke.account" }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ toJson . }}
automountServiceAccountToken: false
{{- end }}

{{/* (dict kind name rules) */}}
{{- define "argocd.spoke.role" }}
{{- include "argocd.role" . }}
metadata:
  name: {{ toJson .name }}
{{- end }}

{{/* (dict role subjects [namespace]): with no namespace, for the whole cluster. */}}
{{- define "argocd.spoke.binding" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ ternary "ClusterRoleBinding" "RoleBinding" (empty .namespace) }}
metadata:
  name: {{ toJson .role.name }}
  namespace: {{ toJson .namespace }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .role.kind }}
  name: {{ toJson .role.name }}
subjects: {{ toJson .subjects }}
{{- end }}
