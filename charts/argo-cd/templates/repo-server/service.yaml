{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- include "argocd.object" (dict "component" $repoServer "target" "service"
  "manifest" (include "argocd.service" $repoServer)) }}
