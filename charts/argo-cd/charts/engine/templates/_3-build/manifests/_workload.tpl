{{/* (dict component object): adds what every Deployment and StatefulSet shares, where its manifest is silent. */}}
{{- define "argocd.workload" }}
  {{- $values := .component.values }}
  {{- $meta := .object.metadata }}
  {{- $isDeployment := eq .object.kind "Deployment" }}
  {{- $labels := ternary $values.deploymentLabels $values.statefulsetLabels $isDeployment }}
  {{- $annotations := ternary $values.deploymentAnnotations $values.statefulsetAnnotations $isDeployment }}
  {{- include "argocd.text.copy" (dict "into" $meta.labels "maps" (list $labels)) }}
  {{- $_ := set $meta "annotations" (include "argocd.text.map" (list $annotations $meta.annotations) | fromJson) }}

  {{- $shared := dict }}
  {{- include "argocd.parse" (dict "into" $shared "manifest" (include "argocd.workload.spec" .component)) }}
  {{- range $field, $value := $shared }}
    {{- if and (not (hasKey $.object.spec $field)) (include "argocd.isSet" $value) }}
      {{- $_ := set $.object.spec $field $value }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* A field that comes out empty is left out. */}}
{{- define "argocd.workload.spec" }}
{{- $strategy := .values.deploymentStrategy }}
selector:
  matchLabels: {{ toJson .workloadSelector }}
revisionHistoryLimit: {{ toJson .values.revisionHistoryLimit }}
{{- if not (.values.autoscaling).enabled }}
replicas: {{ toJson .values.replicas }}
{{- end }}
{{- if eq .kind "Deployment" }}
{{- if eq (toString $strategy.type) "Recreate" }}
strategy: {{ omit $strategy "rollingUpdate" | toJson }}
{{- else if include "argocd.needsNodePerPod" . }}
{{- $rolling := $strategy.rollingUpdate | default dict }}
strategy:
  type: RollingUpdate
  rollingUpdate:
    maxUnavailable: {{ include "argocd.maxUnavailable" . }}
    {{- include "argocd.optionalFields" (omit $rolling "maxUnavailable") | nindent 4 }}
{{- else }}
strategy: {{ toJson $strategy }}
{{- end }}
{{- else }}
podManagementPolicy: {{ include "argocd.podManagementPolicy" . | toJson }}
{{- end }}
{{- end }}

{{/*
Takes a StatefulSet's component. Only under Parallel does a rollback replace a pod that never became Ready. But
Kubernetes refuses to change the policy, so it is only for one that is known to be new, and that no render without a
cluster will take over.
*/}}
{{- define "argocd.podManagementPolicy" }}
  {{- $live := get .argocd.live.objects (print "StatefulSet/" .fullname) }}
  {{- if .values.podManagementPolicy }}
    {{- .values.podManagementPolicy }}
  {{- else if $live }}
    {{- $live.spec.podManagementPolicy | default "" }}
  {{- else if and .argocd.live.isSeen (not (include "argocd.managesItself" .root)) }}
    {{- "Parallel" }}
  {{- end }}
{{- end }}

{{/*
Takes a component that needs a node for each pod, and gives JSON. With every node taken, a new pod fits only after an
old one has left, and the default of 25% rounds down to none. Where there may be just one pod, 50% spares that one, and
is one of two or three.
*/}}
{{- define "argocd.maxUnavailable" }}
  {{- $fewest := .values.replicas }}
  {{- if (.values.autoscaling).enabled }}{{ $fewest = .values.autoscaling.minReplicas }}{{ end }}
  {{- $rolling := .values.deploymentStrategy.rollingUpdate | default dict }}
  {{- dig "maxUnavailable" (ternary 1 "50%" (gt (int $fewest) 1)) $rolling | toJson }}
{{- end }}
