{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.certificateSecret.enabled }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "certificateSecret"
    "manifest" (include "argocd.certificateSecret" $repoServer)) }}
{{- end }}
