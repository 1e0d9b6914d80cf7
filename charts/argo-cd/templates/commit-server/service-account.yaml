{{- include "argocd.init" . }}
{{- $commitServer := .argocd.components.commitServer }}
{{- if and $commitServer.enabled $commitServer.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $commitServer "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $commitServer)) }}
{{- end }}
