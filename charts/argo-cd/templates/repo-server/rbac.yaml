{{- include "argocd.render" (list . "repoServer" "argocd.repoServer.role" "argocd.roleBinding" "argocd.repoServer.clusterRole" "argocd.clusterRoleBinding") }}

{{- /* The repo-server itself needs no access. These are for plugins that do. */}}
{{- define "argocd.repoServer.role" }}
{{- if or .values.serviceAccount.create .values.rbac }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{- include "argocd.fields" (dict "rules" .values.rbac) }}
{{- end }}
{{- end }}

{{- define "argocd.repoServer.clusterRole" }}{{ include "argocd.clusterRole.with" (list . "") }}{{ end }}
