{{- include "argocd.print" (dict "root" . "objects" (list
  "backup/serviceAccount" "backup/role" "backup/roleBinding" "backup/clusterRole" "backup/clusterRoleBinding")) }}

{{- define "argocd.build.backup.rbac" }}
  {{- include "argocd.build.serviceAccount" . }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.backup.rules" .)) }}
  {{- if .argocd.values.createClusterRoles }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" . "rules" (include "argocd.backup.clusterRules" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.backup.rules" }}
- apiGroups: [""]
  resources: [configmaps]
  resourceNames:
    - argocd-cm
    - argocd-cmd-params-cm
    - argocd-gpg-keys-cm
    - argocd-notifications-cm
    - argocd-rbac-cm
    - argocd-ssh-known-hosts-cm
    - argocd-tls-certs-cm
  verbs: [get]
- apiGroups: [""]
  resources: [secrets]
  verbs: [list]
- apiGroups: [argoproj.io]
  resources: [applications, applicationsets, appprojects]
  verbs: [list]
{{- end }}

{{- /* With any other namespace, the export lists in all of them. */}}
{{- define "argocd.backup.clusterRules" }}
{{- if include "argocd.applicationNamespaces" .argocd.components.controller }}
- apiGroups: [argoproj.io]
  resources: [applications]
  verbs: [list]
{{- end }}
{{- if include "argocd.applicationSetNamespaces" .root }}
- apiGroups: [argoproj.io]
  resources: [applicationsets]
  verbs: [list]
{{- end }}
{{- end }}
