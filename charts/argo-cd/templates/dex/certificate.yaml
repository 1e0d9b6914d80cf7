{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if and $dex.enabled $dex.values.certificateSecret.enabled }}
  {{- include "argocd.object" (dict "component" $dex "target" "certificateSecret"
    "manifest" (include "argocd.certificateSecret" $dex)) }}
{{- end }}
