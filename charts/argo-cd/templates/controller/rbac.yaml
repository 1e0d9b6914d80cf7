{{- include "argocd.render" (list . "controller" "argocd.controller.role" "argocd.roleBinding" "argocd.controller.clusterRole" "argocd.clusterRoleBinding") }}

{{- define "argocd.controller.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  {{- with .values.roleRules }}
  {{- include "argocd.items" . | indent 2 }}
  {{- else }}
  - {apiGroups: [""], resources: [secrets, configmaps], verbs: [get, list, watch]}
  - {apiGroups: [argoproj.io], resources: [applications, applicationsets, appprojects], verbs: [create, get, list, watch, update, patch, delete]}
  - {apiGroups: [""], resources: [events], verbs: [create, list]}
  {{- end }}
  {{- if or .values.dynamicClusterDistribution (not .values.roleRules) }}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list, watch]}
  {{- end }}
  {{- if .values.dynamicClusterDistribution }}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-app-controller-shard-cm], verbs: [get, update]}
  {{- /* A create request has no name for RBAC to match. */}}
  - {apiGroups: [""], resources: [configmaps], verbs: [create]}
  {{- end }}
{{- end }}

{{- define "argocd.controller.clusterRole" }}{{ include "argocd.clusterRole.with" (list . "argocd.controller.clusterRules") }}{{ end }}

{{- define "argocd.controller.clusterRules" }}
- {apiGroups: ["*"], resources: ["*"], verbs: ["*"]}
- {nonResourceURLs: ["*"], verbs: ["*"]}
{{- end }}
