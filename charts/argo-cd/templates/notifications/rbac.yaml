{{- include "argocd.render" (list . "notifications" "argocd.notifications.role" "argocd.roleBinding" "argocd.notifications.clusterRole" "argocd.clusterRoleBinding") }}

{{- define "argocd.notifications.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  - {apiGroups: [argoproj.io], resources: [applications, appprojects], verbs: [get, list, watch, update, patch]}
  {{- include "argocd.notifications.settingsRules" . | indent 2 }}
{{- end }}

{{- /* Argo CD ships none. Only Applications or settings in other namespaces, or the user's own rules, call for one. */}}
{{- define "argocd.notifications.clusterRole" }}{{ include "argocd.clusterRole.with" (list . "argocd.notifications.clusterRules") }}{{ end }}

{{- define "argocd.notifications.clusterRules" }}
{{- include "argocd.items" .values.clusterRoleRules.rules }}
{{- if include "argocd.applicationNamespaces" . }}
- {apiGroups: [argoproj.io], resources: [applications], verbs: [get, list, watch, update, patch]}
{{- end }}
{{- $selfService := list . "--self-service-notification-enabled" "ARGOCD_NOTIFICATION_CONTROLLER_SELF_SERVICE_NOTIFICATION_ENABLED" }}
{{- if eq (include "argocd.setting.switch" $selfService) "true" }}{{ include "argocd.notifications.settingsRules" . }}{{ end }}
{{- end }}

{{- define "argocd.notifications.settingsRules" }}
- {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-notifications-cm], verbs: [get]}
- {apiGroups: [""], resources: [secrets], resourceNames: [{{ toJson .values.secret.name }}], verbs: [get]}
{{- end }}
