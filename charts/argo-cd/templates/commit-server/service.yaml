{{- include "argocd.init" . }}
{{- $commitServer := .argocd.components.commitServer }}
{{- if $commitServer.enabled }}
  {{- include "argocd.object" (dict "component" $commitServer "target" "service"
    "manifest" (include "argocd.service" $commitServer)) }}
{{- end }}
