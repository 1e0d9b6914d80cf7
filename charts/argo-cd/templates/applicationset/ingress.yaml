{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.ingress.enabled }}
  {{- $manifest := include "argocd.ingress" (dict "component" $applicationSet "values" $applicationSet.values.ingress
    "host" .argocd.values.global.domain "port" $applicationSet.values.service.port) }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "ingress" "manifest" $manifest) }}
{{- end }}
