{{/* (list component object): adds what every Deployment and StatefulSet shares. */}}
{{- define "argocd.workload" }}
  {{- $component := first . }}
  {{- $object := last . }}
  {{- $values := $component.values }}
  {{- $kind := lower $object.kind }}
  {{- include "argocd.text.into" (list $object.metadata.labels (index $values (print $kind "Labels"))) }}
  {{- $_ := set $object.metadata "annotations" (merge ($object.metadata.annotations | default dict) (index $values (print $kind "Annotations"))) }}
  {{- $_ := set $object.spec "selector" (dict "matchLabels" $component.workloadSelector) }}
  {{- if include "argocd.isSet" $values.revisionHistoryLimit }}{{ $_ := set $object.spec "revisionHistoryLimit" $values.revisionHistoryLimit }}{{ end }}
  {{- if eq $kind "deployment" }}
    {{- with include "argocd.workload.strategy" $component | fromJson }}{{ $_ := set $object.spec "strategy" . }}{{ end }}
  {{- end }}
  {{- include "argocd.pod" (list $component $object.spec.template) }}
{{- end }}

{{- define "argocd.workload.strategy" }}
  {{- $strategy := omit .values.deploymentStrategy }}
  {{- if eq (toString $strategy.type) "Recreate" }}
    {{- $strategy = omit $strategy "rollingUpdate" }}
  {{- else if and (eq (toString .values.podAntiAffinity) "hard") (not .values.affinity) }}
    {{- /* With every node taken, a new pod fits only after an old one has left. The default, 25%, rounds down to none. */}}
    {{- $rolling := omit ($strategy.rollingUpdate | default dict) }}
    {{- if not (hasKey $rolling "maxUnavailable") }}
      {{- $_ := set $rolling "maxUnavailable" 1 }}
    {{- else if has (toString $rolling.maxUnavailable) (list "0" "0%") }}
      {{- include "argocd.warn" (list .root (printf "%s.deploymentStrategy: with maxUnavailable 0 and hard pod anti-affinity, a rollout hangs unless a node is spare. Set maxUnavailable to 1." .key)) }}
    {{- end }}
    {{- $strategy = dict "type" "RollingUpdate" "rollingUpdate" $rolling }}
  {{- end }}
  {{- toJson $strategy }}
{{- end }}

{{/* The replicas line of a workload that an autoscaler may own. */}}
{{- define "argocd.workload.replicas" }}
  {{- if not (.values.autoscaling).enabled }}{{ include "argocd.fields" (pick .values "replicas") | trim }}{{ end }}
{{- end }}
