{{- include "argocd.init" . }}
{{- range .argocd.values.rawObjects }}
{{- if kindIs "string" . }}
---
{{ . }}
{{- else }}
{{- include "argocd.document" . }}
{{- end }}
{{- end }}
