{{- define "argocd.pdb" }}
{{- $pdb := .values.pdb }}
{{- $field := ternary "minAvailable" "maxUnavailable" (not (or $pdb.maxUnavailable (and (include "argocd.isSet" $pdb.maxUnavailable) (not $pdb.minAvailable)))) }}
{{- $budget := get $pdb $field }}
apiVersion: policy/v1
kind: PodDisruptionBudget
spec:
  selector: {matchLabels: {{ toJson .workloadSelector }}}
  {{- /* Kubernetes takes a count only as a number, and a percentage only as text. */}}
  {{ $field }}: {{ ternary $budget (int $budget) (hasSuffix "%" (toString $budget)) | toJson }}
  {{- include "argocd.fields" (pick $pdb "unhealthyPodEvictionPolicy") | indent 2 }}
{{- end }}
