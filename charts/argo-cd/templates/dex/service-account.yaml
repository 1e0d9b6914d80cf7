{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if and $dex.enabled $dex.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $dex "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $dex)) }}
{{- end }}
