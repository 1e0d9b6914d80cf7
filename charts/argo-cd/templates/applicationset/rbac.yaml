{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if $applicationSet.enabled }}
  {{- $rules := include "argocd.applicationSet.rules" $applicationSet }}
  {{- include "argocd.roleAndBinding" (dict "component" $applicationSet "rules" $rules) }}
  {{- if and .argocd.values.createClusterRoles $applicationSet.values.allowAnyNamespace }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" $applicationSet "rules" $rules) }}
  {{- end }}
{{- end }}

{{- define "argocd.applicationSet.rules" }}
- apiGroups: [argoproj.io]
  resources: [applications, applicationsets, applicationsets/finalizers]
  verbs: [create, get, list, watch, update, patch, delete]
- apiGroups: [argoproj.io]
  resources: [applicationsets/status]
  verbs: [get, update, patch]
- apiGroups: [argoproj.io]
  resources: [appprojects]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [events]
  verbs: [create, get, list, watch, patch]
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [get, list, watch]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [58ac56fa.applicationsets.argoproj.io]
  verbs: [create, get, update]
{{- end }}
