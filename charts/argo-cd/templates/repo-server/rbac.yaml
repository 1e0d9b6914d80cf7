{{- include "argocd.print" (dict "root" . "objects" (list
  "repoServer/role" "repoServer/roleBinding" "repoServer/clusterRole" "repoServer/clusterRoleBinding")) }}

{{- define "argocd.build.repoServer.rbac" }}
  {{- /* The repo-server needs no access. These roles are for plugins that do, and hold only the user's rules. */}}
  {{- if or .values.serviceAccount.create .values.rbac }}
    {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.listEntries" .values.rbac)) }}
  {{- end }}
  {{- if .argocd.values.createClusterRoles }}
    {{- include "argocd.clusterRoleAndBinding" (dict "component" . "rules" "") }}
  {{- end }}
{{- end }}
