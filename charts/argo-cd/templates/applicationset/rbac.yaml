{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.role" "argocd.roleBinding" "argocd.applicationSet.clusterRole" "argocd.clusterRoleBinding") }}

{{- define "argocd.applicationSet.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:{{ include "argocd.applicationSet.rules" . }}
{{- end }}

{{- define "argocd.applicationSet.clusterRole" }}
  {{- if .values.allowAnyNamespace }}{{ include "argocd.clusterRole.with" (list . "argocd.applicationSet.rules") }}{{ end }}
{{- end }}

{{- define "argocd.applicationSet.rules" }}
- {apiGroups: [argoproj.io], resources: [applications, applicationsets, applicationsets/finalizers], verbs: [create, get, list, watch, update, patch, delete]}
- {apiGroups: [argoproj.io], resources: [applicationsets/status], verbs: [get, update, patch]}
- {apiGroups: [argoproj.io], resources: [appprojects], verbs: [get, list, watch]}
- {apiGroups: [""], resources: [events], verbs: [create, get, list, watch, patch]}
- {apiGroups: [""], resources: [secrets, configmaps], verbs: [get, list, watch]}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [58ac56fa.applicationsets.argoproj.io], verbs: [create, get, update]}
{{- end }}
