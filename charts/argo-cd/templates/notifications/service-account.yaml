{{- include "argocd.init" . }}
{{- $notifications := .argocd.components.notifications }}
{{- if and $notifications.enabled $notifications.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $notifications "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $notifications)) }}
{{- end }}
