{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.serviceAccount.create }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "serviceAccount"
    "manifest" (include "argocd.serviceAccount" $repoServer)) }}
{{- end }}
