{{- include "argocd.print" (dict "root" . "objects" (list "dex/role" "dex/roleBinding")) }}

{{- define "argocd.build.dex.rbac" }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.dex.rules" .)) }}
{{- end }}

{{- define "argocd.dex.rules" }}
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [get, list, watch]
{{- end }}
