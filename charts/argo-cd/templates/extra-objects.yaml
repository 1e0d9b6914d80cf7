{{- include "argocd.init" . }}
{{- range .argocd.values.extraObjects }}
{{- if kindIs "string" . }}
---
{{ tpl . $ }}
{{- else }}
{{- include "argocd.expand" (dict "root" $ "value" .) | fromJson | include "argocd.document" }}
{{- end }}
{{- end }}
