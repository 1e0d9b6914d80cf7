{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $server "target" "pdb" "manifest" (include "argocd.pdb" $server)) }}
{{- end }}
