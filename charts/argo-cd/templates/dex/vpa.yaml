{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if and $dex.enabled $dex.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $dex "target" "vpa" "manifest" (include "argocd.vpa" $dex)) }}
{{- end }}
