{{/* The affinity that the presets give a component. */}}
{{- define "argocd.affinity" }}
{{- $presets := .argocd.values.global.affinity }}
{{- $same := dict "matchLabels" (dict "app.kubernetes.io/name" .nameLabel) | toJson }}
{{- $argocd := pick .labels "app.kubernetes.io/part-of" }}
{{- if eq (toString .values.podAntiAffinity) "soft" }}
podAntiAffinity:
  preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 100, podAffinityTerm: {labelSelector: {{ $same }}, topologyKey: kubernetes.io/hostname}}
    - {weight: 5, podAffinityTerm: {labelSelector: {matchLabels: {{ toJson $argocd }}}, topologyKey: kubernetes.io/hostname}}
{{- else if eq (toString .values.podAntiAffinity) "hard" }}
podAntiAffinity:
  requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {{ $same }}, topologyKey: kubernetes.io/hostname}]
  preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {{ $same }}, topologyKey: topology.kubernetes.io/zone}}]
{{- end }}

{{- $release := dict "topologyKey" "topology.kubernetes.io/zone" "labelSelector" (dict "matchLabels" (set $argocd "app.kubernetes.io/instance" .root.Release.Name)) }}
{{- if eq (toString $presets.podAffinity) "soft" }}
podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {{ toJson $release }}}]}
{{- else if eq (toString $presets.podAffinity) "hard" }}
podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{{ toJson $release }}]}
{{- end }}

{{- $nodes := $presets.nodeAffinity.matchExpressions }}
{{- if and $nodes (eq (toString $presets.nodeAffinity.type) "soft") }}
nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: {{ toJson $nodes }}}}]}
{{- else if and $nodes (eq (toString $presets.nodeAffinity.type) "hard") }}
nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: {{ toJson $nodes }}}]}}
{{- end }}
{{- end }}

{{/* A component's spread constraints as JSON. Those with no selector count its own pods. */}}
{{- define "argocd.topologySpread" }}
  {{- $constraints := list }}
  {{- range .values.topologySpreadConstraints }}
    {{- $constraints = append $constraints (set (omit .) "labelSelector" (.labelSelector | default (dict "matchLabels" $.workloadSelector))) }}
  {{- end }}
  {{- toJson $constraints }}
{{- end }}
