{{- define "argocd.pdb" }}
{{- $pdb := .values.pdb }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{ pick $pdb "labels" "annotations" | toJson }}
spec:
  selector:
    matchLabels: {{ toJson .workloadSelector }}
  {{- if or $pdb.maxUnavailable (and (include "argocd.isSet" $pdb.maxUnavailable) (not $pdb.minAvailable)) }}
  maxUnavailable: {{ include "argocd.pdb.budget" $pdb.maxUnavailable }}
  {{- else }}
  minAvailable: {{ include "argocd.pdb.budget" $pdb.minAvailable }}
  {{- end }}
  {{- with $pdb.unhealthyPodEvictionPolicy }}
  unhealthyPodEvictionPolicy: {{ toJson . }}
  {{- end }}
{{- end }}

{{/* Stage 1 has made a count a number, and left a percentage as text. An empty budget is 0. */}}
{{- define "argocd.pdb.budget" }}
  {{- if and . (kindIs "string" .) }}{{ toJson . }}{{ else }}{{ int . }}{{ end }}
{{- end }}
