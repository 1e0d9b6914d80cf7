{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if $dex.enabled }}
  {{- include "argocd.roleAndBinding" (dict "component" $dex "rules" (include "argocd.dex.rules" $dex)) }}
{{- end }}

{{- define "argocd.dex.rules" }}
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [get, list, watch]
{{- end }}
