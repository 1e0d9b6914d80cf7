{{- include "argocd.print" (dict "root" . "objects" (list
  "applicationSet/role" "applicationSet/roleBinding" "applicationSet/clusterRole"
  "applicationSet/clusterRoleBinding")) }}

{{- define "argocd.build.applicationSet.rbac" }}
  {{- $rules := include "argocd.applicationSet.rules" . }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" $rules) }}
  {{- if and .argocd.values.createClusterRoles .values.allowAnyNamespace }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" . "rules" $rules) }}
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
