{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if $applicationSet.enabled }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "service"
    "manifest" (include "argocd.service" $applicationSet)) }}
{{- end }}
