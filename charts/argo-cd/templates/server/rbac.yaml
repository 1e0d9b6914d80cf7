{{- include "argocd.print" (dict "root" . "objects" (list
  "server/role" "server/roleBinding" "server/clusterRole" "server/clusterRoleBinding")) }}

{{- define "argocd.build.server.rbac" }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.server.rules" .)) }}
  {{- if .argocd.values.createClusterRoles }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" . "rules" (include "argocd.server.clusterRules" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.server.rules" }}
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [create, get, list, watch, update, patch, delete]
- apiGroups: [argoproj.io]
  resources: [applications, applicationsets, appprojects]
  verbs: [create, get, list, watch, update, patch, delete]
- apiGroups: [""]
  resources: [events]
  verbs: [create, list]
{{- include "argocd.server.terminalRule" . }}
{{- include "argocd.impersonationRule" . }}
{{- include "argocd.teams.impersonationRule" . }}
{{- if .values.cliAccess }}
- apiGroups: [""]
  resources: [pods, services]
  verbs: [list]
- apiGroups: [""]
  resources: [pods/portforward]
  verbs: [create]
{{- end }}
{{- end }}

{{- define "argocd.server.clusterRules" }}
- apiGroups: ["*"]
  resources: ["*"]
  verbs: [get, patch, delete]
- apiGroups: ["*"]
  resources: ["*/finalizers"]
  verbs: [update]
- apiGroups: [""]
  resources: [events]
  verbs: [list]
- apiGroups: [""]
  resources: [pods, pods/log]
  verbs: [get]
- apiGroups: [argoproj.io]
  resources: [applications, applicationsets]
  verbs: [get, list, watch]
- apiGroups: [batch]
  resources: [jobs]
  verbs: [create]
- apiGroups: [argoproj.io]
  resources: [workflows]
  verbs: [create]
{{- include "argocd.server.terminalRule" . }}
{{- include "argocd.impersonationRule" . }}
{{- if include "argocd.applicationNamespaces" . }}
- apiGroups: [""]
  resources: [events]
  verbs: [create]
- apiGroups: [argoproj.io]
  resources: [applications]
  verbs: [create, update, patch, delete]
- apiGroups: [argoproj.io]
  resources: [applicationsets]
  verbs: [update]
{{- end }}
{{- end }}

{{- define "argocd.server.terminalRule" }}
{{- if eq (get .argocd.cm "exec.enabled") "true" }}
- apiGroups: [""]
  resources: [pods/exec]
  verbs: [create]
{{- end }}
{{- end }}
