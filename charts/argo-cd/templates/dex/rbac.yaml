{{- include "argocd.render" (list . "dex" "argocd.dex.role" "argocd.roleBinding") }}

{{- define "argocd.dex.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  - {apiGroups: [""], resources: [secrets, configmaps], verbs: [get, list, watch]}
{{- end }}
