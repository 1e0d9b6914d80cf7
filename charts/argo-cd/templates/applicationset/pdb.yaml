{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.pdb.enabled }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "pdb"
    "manifest" (include "argocd.pdb" $applicationSet)) }}
{{- end }}
