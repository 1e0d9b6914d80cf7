{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if and $dex.enabled $dex.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $dex "target" "networkPolicy"
    "manifest" (include "argocd.networkPolicy" $dex)) }}
{{- end }}
