{{- include "argocd.print" (dict "root" . "objects" (list
  "notifications/role" "notifications/roleBinding" "notifications/clusterRole" "notifications/clusterRoleBinding")) }}

{{- define "argocd.build.notifications.rbac" }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.notifications.rules" .)) }}
  {{- if .argocd.values.createClusterRoles }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" .
      "rules" (include "argocd.notifications.clusterRules" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.notifications.rules" }}
- apiGroups: [argoproj.io]
  resources: [applications, appprojects]
  verbs: [get, list, watch, update, patch]
{{- include "argocd.notifications.settingsRules" . }}
{{- end }}

{{- /* Argo CD ships none. Only Applications or settings in other namespaces, or the user's rules, call for any. */}}
{{- define "argocd.notifications.clusterRules" }}
{{- if kindIs "invalid" .values.clusterRoleRules.enabled }}
{{- include "argocd.listEntries" .values.clusterRoleRules.rules }}
{{- end }}
{{- if include "argocd.applicationNamespaces" . }}
- apiGroups: [argoproj.io]
  resources: [applications]
  verbs: [get, list, watch, update, patch]
{{- end }}
{{- $selfService := dict "component" . "flag" "--self-service-notification-enabled"
  "variable" "ARGOCD_NOTIFICATION_CONTROLLER_SELF_SERVICE_NOTIFICATION_ENABLED" }}
{{- if eq (include "argocd.setting.switch" $selfService) "true" }}
{{- include "argocd.notifications.settingsRules" . }}
{{- end }}
{{- end }}

{{- define "argocd.notifications.settingsRules" }}
- apiGroups: [""]
  resources: [configmaps, secrets]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [argocd-notifications-cm]
  verbs: [get]
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [{{ toJson .values.secret.name }}]
  verbs: [get]
{{- end }}
