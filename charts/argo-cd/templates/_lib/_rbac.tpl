{{- define "argocd.serviceAccount" }}
apiVersion: v1
kind: ServiceAccount
{{- if ne .serviceAccountName .fullname }}
metadata: {name: {{ toJson .serviceAccountName }}}
{{- end }}
{{- include "argocd.fields" (pick .values.serviceAccount "automountServiceAccountToken") }}
{{- end }}

{{/* Each binding follows its role in a component's rbac.yaml, and exists if that does. */}}
{{- define "argocd.roleBinding" }}{{ if .targets.role }}{{ include "argocd.binding" (list . "Role") }}{{ end }}{{ end }}
{{- define "argocd.clusterRoleBinding" }}{{ if .targets.clusterRole }}{{ include "argocd.binding" (list . "ClusterRole") }}{{ end }}{{ end }}

{{- define "argocd.binding" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ last . }}Binding
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ last . }}, name: {{ toJson (first .).fullname }}}
subjects: [{kind: ServiceAccount, name: {{ toJson (first .).serviceAccountName }}, namespace: {{ toJson (first .).argocd.namespace }}}]
{{- end }}

{{/* (list component template): a ClusterRole with that template's rules, unless clusterRoleRules replaces them or there are none. */}}
{{- define "argocd.clusterRole.with" }}
{{- $own := (first .).values.clusterRoleRules | default dict }}
{{- $rules := ternary (and (last .) (include (last .) (first .))) (print " " (toJson $own.rules)) (not $own.enabled) }}
{{- if and (first .).argocd.values.createClusterRoles $rules }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
rules:{{ $rules }}
{{- end }}
{{- end }}
