{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $applicationSet)) }}
{{- end }}
