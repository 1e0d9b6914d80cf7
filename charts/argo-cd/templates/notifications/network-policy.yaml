{{- include "argocd.init" . }}
{{- $notifications := .argocd.components.notifications }}
{{- if and $notifications.enabled $notifications.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $notifications "target" "networkPolicy"
    "manifest" (include "argocd.networkPolicy" $notifications)) }}
{{- end }}
