{{- define "argocd.build.pdb" }}
  {{- if .values.pdb.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "pdb" "manifest" (include "argocd.pdb" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.pdb" }}
{{- $pdb := .values.pdb }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{ pick $pdb "labels" "annotations" | toJson }}
spec:
  selector:
    matchLabels: {{ toJson .workloadSelector }}
  {{- if or $pdb.maxUnavailable (and (include "argocd.isSet" $pdb.maxUnavailable) (not $pdb.minAvailable)) }}
  maxUnavailable: {{ toJson $pdb.maxUnavailable }}
  {{- else if $pdb.minAvailable }}
  minAvailable: {{ toJson $pdb.minAvailable }}
  {{- end }}
  {{- with $pdb.unhealthyPodEvictionPolicy }}
  unhealthyPodEvictionPolicy: {{ toJson . }}
  {{- end }}
{{- end }}

{{/* Takes one that is patched. With neither of its two fields, it gets the budget that holds up no eviction. */}}
{{- define "argocd.pdb.finish" }}
  {{- if not (pick .spec "minAvailable" "maxUnavailable") }}{{ $_ := set .spec "minAvailable" 0 }}{{ end }}
{{- end }}
