{{- include "argocd.init" . }}
{{- range .argocd.values.extraObjects }}
---
{{ if kindIs "string" . }}{{ tpl . $ }}{{ else }}{{ include "argocd.tpl" (list $ .) | fromJson | include "argocd.yaml" }}{{ end }}
{{- end }}
