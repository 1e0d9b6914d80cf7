{{- include "argocd.init" . }}
{{- $dex := .argocd.components.dex }}
{{- if and $dex.enabled $dex.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $dex "target" "pdb" "manifest" (include "argocd.pdb" $dex)) }}
{{- end }}
