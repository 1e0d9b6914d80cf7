{{- include "argocd.init" . }}
{{- $notifications := .argocd.components.notifications }}
{{- if and $notifications.enabled $notifications.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $notifications "target" "vpa"
    "manifest" (include "argocd.vpa" $notifications)) }}
{{- end }}
