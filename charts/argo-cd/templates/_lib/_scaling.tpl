{{- define "argocd.pdb" }}
{{- with .values.pdb }}
{{- if .enabled }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "argocd.metadata" . | nindent 2 }}
spec:
  selector: {matchLabels: {{ toJson $.workloadSelector }}}
  {{- if or .maxUnavailable (and (include "argocd.isSet" .maxUnavailable) (not .minAvailable)) }}
  maxUnavailable: {{ include "argocd.pdb.budget" .maxUnavailable }}
  {{- else }}
  minAvailable: {{ include "argocd.pdb.budget" (.minAvailable | default 0) }}
  {{- end }}
  {{- include "argocd.fields" (pick . "unhealthyPodEvictionPolicy") | indent 2 }}
{{- end }}
{{- end }}
{{- end }}

{{/* Kubernetes takes a count only as a number, and a percentage only as text. */}}
{{- define "argocd.pdb.budget" }}
  {{- if hasSuffix "%" (toString .) }}{{ toJson . }}{{ else }}{{ int . }}{{ end }}
{{- end }}

{{- define "argocd.vpa" }}
{{- with .values.vpa }}
{{- if .enabled }}
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata:
  {{- include "argocd.metadata" . | nindent 2 }}
spec:
  targetRef: {apiVersion: apps/v1, kind: {{ $.kind }}, name: {{ toJson $.fullname }}}
  {{- with .updateMode }}
  updatePolicy: {updateMode: {{ toJson . }}}
  {{- end }}
  resourcePolicy:
    containerPolicies: [{{ merge dict .containerPolicy (dict "containerName" ($.containerName | default $.values.name)) | toJson }}]
  {{- include "argocd.fields" (pick . "recommenders" "startupBoost") | indent 2 }}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.hpa" }}
{{- with .values.autoscaling }}
{{- if .enabled }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: {{ $.kind }}, name: {{ toJson $.fullname }}}
  {{- include "argocd.fields" (pick . "minReplicas" "maxReplicas" "behavior" "metrics") | indent 2 }}
  {{- if and (not .metrics) (or .targetMemoryUtilizationPercentage .targetCPUUtilizationPercentage) }}
  metrics:
    {{- range list (list "memory" .targetMemoryUtilizationPercentage) (list "cpu" .targetCPUUtilizationPercentage) }}
    {{- if last . }}
    - {type: Resource, resource: {name: {{ first . }}, target: {type: Utilization, averageUtilization: {{ last . | toJson }}}}}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}
