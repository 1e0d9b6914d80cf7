{{- include "argocd.init" . }}
{{- range .argocd.values.rawObjects }}
---
{{ include "argocd.text" . }}
{{- end }}
