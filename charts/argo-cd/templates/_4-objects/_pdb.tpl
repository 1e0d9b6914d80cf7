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

{{/* Kubernetes takes a count only as a number, and a percentage only as text. */}}
{{- define "argocd.pdb.budget" }}
  {{- if hasSuffix "%" (toString .) }}{{ toJson . }}{{ else }}{{ int . }}{{ end }}
{{- end }}
