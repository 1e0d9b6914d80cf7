{{- include "argocd.init" . }}
{{- $commitServer := .argocd.components.commitServer }}
{{- if and $commitServer.enabled $commitServer.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $commitServer "target" "pdb"
    "manifest" (include "argocd.pdb" $commitServer)) }}
{{- end }}
