{{- include "argocd.init" . }}
{{- $repoServer := .argocd.components.repoServer }}
{{- if $repoServer.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $repoServer "target" "pdb"
    "manifest" (include "argocd.pdb" $repoServer)) }}
{{- end }}
