{{- define "argocd.vpa" }}
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
spec:
  targetRef: {apiVersion: apps/v1, kind: {{ .kind }}, name: {{ toJson .fullname }}}
  {{- with .values.vpa.updateMode }}
  updatePolicy: {updateMode: {{ toJson . }}}
  {{- end }}
  resourcePolicy: {containerPolicies: [{{ merge dict .values.vpa.containerPolicy (pick . "containerName") | toJson }}]}
  {{- include "argocd.fields" (pick .values.vpa "recommenders" "startupBoost") | indent 2 }}
{{- end }}

{{- define "argocd.hpa" }}
{{- with and .values.autoscaling.enabled .values.autoscaling }}
{{- $targets := list }}
{{- range $resource, $percentage := dict "cpu" .targetCPUUtilizationPercentage "memory" .targetMemoryUtilizationPercentage }}
  {{- with $percentage }}{{ $targets = prepend $targets (dict "type" "Resource" "resource" (dict "name" $resource "target" (dict "type" "Utilization" "averageUtilization" .))) }}{{ end }}
{{- end }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: {{ $.kind }}, name: {{ toJson $.fullname }}}
  {{- include "argocd.fields" (set (pick . "minReplicas" "maxReplicas" "behavior") "metrics" (.metrics | default $targets)) | indent 2 }}
{{- end }}
{{- end }}
