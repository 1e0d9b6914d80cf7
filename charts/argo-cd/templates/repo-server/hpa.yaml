{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.autoscaling.enabled }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "hpa"
    "manifest" (include "argocd.hpa" $repoServer)) }}
{{- end }}
