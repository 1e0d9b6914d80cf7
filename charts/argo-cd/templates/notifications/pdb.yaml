{{- include "argocd.init" . }}
{{- $notifications := .argocd.components.notifications }}
{{- if and $notifications.enabled $notifications.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $notifications "target" "pdb"
    "manifest" (include "argocd.pdb" $notifications)) }}
{{- end }}
