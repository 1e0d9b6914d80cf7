{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.networkPolicy.create }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "networkPolicy"
    "manifest" (include "argocd.networkPolicy" $repoServer)) }}
{{- end }}
