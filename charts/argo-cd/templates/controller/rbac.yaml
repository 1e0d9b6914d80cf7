{{- include "argocd.print" (dict "root" . "objects" (list
  "controller/role" "controller/roleBinding" "controller/clusterRole" "controller/clusterRoleBinding")) }}

{{- define "argocd.build.controller.rbac" }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.controller.rules" .)) }}
  {{- if .argocd.values.createClusterRoles }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" .
      "rules" (include "argocd.controller.clusterRules" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.controller.rules" }}
{{- if .values.roleRules }}
{{- include "argocd.listEntries" .values.roleRules }}
{{- else }}
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [get, list, watch]
- apiGroups: [argoproj.io]
  resources: [applications, applicationsets, appprojects]
  verbs: [create, get, list, watch, update, patch, delete]
- apiGroups: [""]
  resources: [events]
  verbs: [create, list]
{{- if not .argocd.values.createClusterRoles }}{{ include "argocd.impersonationRule" . }}{{ end }}
{{- end }}
{{- if or .values.dynamicClusterDistribution (not .values.roleRules) }}
- apiGroups: [apps]
  resources: [deployments]
  verbs: [get, list, watch]
{{- end }}
{{- if .values.dynamicClusterDistribution }}
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [argocd-app-controller-shard-cm]
  verbs: [get, update]
{{- /* A create request has no name for RBAC to match. */}}
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create]
{{- end }}
{{- include "argocd.setup.rules" . }}
{{- include "argocd.teams.impersonationRule" . }}
{{- end }}

{{- define "argocd.controller.clusterRules" }}
- apiGroups: ["*"]
  resources: ["*"]
  verbs: ["*"]
- nonResourceURLs: ["*"]
  verbs: ["*"]
{{- end }}
