{{/* Takes the item of a workload. A new pod that repels its predecessor needs that to stop first, or a spare node. */}}
{{- define "argocd.checks.rollout" }}
  {{- $stopsNone := eq (toString ((.object.spec.strategy).rollingUpdate).maxUnavailable) "0" "0%" }}
  {{- $rules := ((.pod.spec.affinity).podAntiAffinity).requiredDuringSchedulingIgnoredDuringExecution }}
  {{- range $rule := and $stopsNone (include "argocd.mapsIn" $rules | fromJsonArray) | default list }}
    {{- $itsOwn := pick $.pod.metadata.labels "app.kubernetes.io/name" }}
    {{- if and (deepEqual ($rule.labelSelector).matchLabels $itsOwn) (not $rule.matchLabelKeys) }}
      {{- include "argocd.warn" (dict "id" "rollout-hangs" "component" $.component "key" "deploymentStrategy"
        "finding" `with maxUnavailable 0 and hard pod anti-affinity, a rollout hangs unless a node is spare. Only from
          Kubernetes 1.31 can the preset leave the old pods out`
        "remedy" "Set maxUnavailable to 1") }}
    {{- end }}
  {{- end }}
{{- end }}
