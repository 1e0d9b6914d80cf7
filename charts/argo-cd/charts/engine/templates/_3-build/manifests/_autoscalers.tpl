{{- define "argocd.build.autoscalers" }}
  {{- if .values.vpa.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "vpa" "manifest" (include "argocd.vpa" .)) }}
  {{- end }}
  {{- if (.values.autoscaling).enabled }}
    {{- include "argocd.object" (dict "component" . "target" "hpa" "manifest" (include "argocd.hpa" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.vpa" }}
{{- $vpa := .values.vpa }}
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {{ pick $vpa "labels" "annotations" | toJson }}
spec:
  targetRef:
    apiVersion: apps/v1
    kind: {{ .kind }}
    name: {{ toJson .fullname }}
  {{- with $vpa.updateMode }}
  updatePolicy:
    updateMode: {{ toJson . }}
  {{- end }}
  resourcePolicy:
    containerPolicies:
      - {{ merge dict $vpa.containerPolicy (dict "containerName" .containerName) | toJson }}
  {{- include "argocd.optionalFields" (pick $vpa "recommenders" "startupBoost") | nindent 2 }}
{{- end }}

{{- define "argocd.hpa" }}
{{- $autoscaling := .values.autoscaling }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: {{ .kind }}
    name: {{ toJson .fullname }}
  {{- include "argocd.optionalFields" (pick $autoscaling "minReplicas" "maxReplicas" "behavior") | nindent 2 }}
  {{- if $autoscaling.metrics }}
  metrics: {{ toJson $autoscaling.metrics }}
  {{- else if or $autoscaling.targetMemoryUtilizationPercentage $autoscaling.targetCPUUtilizationPercentage }}
  metrics:
    {{- with $autoscaling.targetMemoryUtilizationPercentage }}
    - type: Resource
      resource:
        name: memory
        target: {type: Utilization, averageUtilization: {{ toJson . }}}
    {{- end }}
    {{- with $autoscaling.targetCPUUtilizationPercentage }}
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ toJson . }}}
    {{- end }}
  {{- end }}
{{- end }}
