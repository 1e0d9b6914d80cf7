{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "vpa"
    "manifest" (include "argocd.vpa" $repoServer)) }}
{{- end }}
