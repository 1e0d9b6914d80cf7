{{- define "argocd.pdb" }}
{{- $pdb := .values.pdb }}
{{- $field := include "argocd.pdb.field" $pdb }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{ pick $pdb "labels" "annotations" | toJson }}
spec:
  selector:
    matchLabels: {{ toJson .workloadSelector }}
  {{ $field }}: {{ get $pdb $field | include "argocd.pdb.budget" }}
  {{- with $pdb.unhealthyPodEvictionPolicy }}
  unhealthyPodEvictionPolicy: {{ toJson . }}
  {{- end }}
{{- end }}

{{/* Takes the values section: which of its two budgets counts. */}}
{{- define "argocd.pdb.field" }}
  {{- if or .maxUnavailable (and (include "argocd.isSet" .maxUnavailable) (not .minAvailable)) -}}
    maxUnavailable
  {{- else -}}
    minAvailable
  {{- end }}
{{- end }}

{{/* Stage 1 has made a count a number, and left a percentage as text. An empty budget is 0. */}}
{{- define "argocd.pdb.budget" }}
  {{- if and . (kindIs "string" .) }}{{ toJson . }}{{ else }}{{ int . }}{{ end }}
{{- end }}
