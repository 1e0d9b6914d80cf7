{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- /* The repo-server itself needs no access. These roles are for plugins that do, and hold only the user's rules. */}}
{{- if or $repoServer.values.serviceAccount.create $repoServer.values.rbac }}
  {{- include "argocd.roleAndBinding" (dict "component" $repoServer
    "rules" (include "argocd.listEntries" $repoServer.values.rbac)) }}
{{- end }}
{{- if .argocd.values.createClusterRoles }}
  {{- include "argocd.clusterRoleAndBinding" (dict "component" $repoServer "rules" "") }}
{{- end }}
