{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.certificate.enabled }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "certificate"
    "manifest" (include "argocd.certificate" $applicationSet)) }}
{{- end }}
