{{- include "argocd.init" . }}
{{- $commitServer := .argocd.components.commitServer }}
{{- if and $commitServer.enabled $commitServer.values.vpa.enabled }}
  {{- include "argocd.object" (dict "component" $commitServer "target" "vpa"
    "manifest" (include "argocd.vpa" $commitServer)) }}
{{- end }}
