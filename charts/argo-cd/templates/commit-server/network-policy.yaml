{{- include "argocd.init" . }}
{{- $commitServer := .argocd.components.commitServer }}
{{- if and $commitServer.enabled $commitServer.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $commitServer "target" "networkPolicy"
    "manifest" (include "argocd.networkPolicy" $commitServer)) }}
{{- end }}
