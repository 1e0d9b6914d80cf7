{{/* (list component object): adds what every Deployment and StatefulSet shares. */}}
{{- define "argocd.workload" }}
  {{- $component := first . }}
  {{- $object := last . }}
  {{- $values := $component.values }}
  {{- $kind := lower $object.kind }}
  {{- include "argocd.text.into" (list $object.metadata.labels (index $values (print $kind "Labels"))) }}
  {{- $_ := merge $object.metadata.annotations (index $values (print $kind "Annotations")) }}
  {{- range $key, $value := dict "selector" (dict "matchLabels" $component.workloadSelector) "revisionHistoryLimit" $values.revisionHistoryLimit
    "replicas" (ternary $values.replicas nil (not ($values.autoscaling).enabled))
    "strategy" (ternary (include "argocd.workload.strategy" $component | fromJson) nil (eq $kind "deployment")) }}
    {{- if and (not (hasKey $object.spec $key)) (include "argocd.isSet" $value) }}{{ $_ := set $object.spec $key $value }}{{ end }}
  {{- end }}
{{- end }}

{{- define "argocd.workload.strategy" }}
  {{- $strategy := omit .values.deploymentStrategy }}
  {{- if eq (toString $strategy.type) "Recreate" }}
    {{- $strategy = omit $strategy "rollingUpdate" }}
  {{- else if and (eq .kind "Deployment") (eq (toString .values.podAntiAffinity) "hard") (not .values.affinity) }}
    {{- /* With every node taken, a new pod fits only after an old one has left. The default, 25%, rounds down to none. */}}
    {{- $rolling := omit ($strategy.rollingUpdate | default dict) }}
    {{- $strategy = dict "type" "RollingUpdate" "rollingUpdate" (set $rolling "maxUnavailable" (dig "maxUnavailable" 1 $rolling)) }}
    {{- include "argocd.warn.when" (list . (eq (toString $rolling.maxUnavailable) "0" "0%")
      ".deploymentStrategy: with maxUnavailable 0 and hard pod anti-affinity, a rollout hangs unless a node is spare. Set maxUnavailable to 1.") }}
  {{- end }}
  {{- toJson $strategy }}
{{- end }}
