{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "vpa"
    "manifest" (include "argocd.vpa" $applicationSet)) }}
{{- end }}
