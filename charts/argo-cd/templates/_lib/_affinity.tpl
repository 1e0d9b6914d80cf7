{{/* The affinity that the presets give a component. */}}
{{- define "argocd.affinity" }}
{{- $presets := .root.argocd.values.global.affinity }}
{{- $same := dict "matchLabels" (pick .selector "app.kubernetes.io/name") }}
{{- $argocd := pick .labels "app.kubernetes.io/part-of" }}
{{- $node := "kubernetes.io/hostname" }}
{{- $zone := "topology.kubernetes.io/zone" }}
{{- if eq (toString .values.podAntiAffinity) "soft" }}
podAntiAffinity:
  preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 100, podAffinityTerm: {labelSelector: {{ toJson $same }}, topologyKey: {{ $node }}}}
    - {weight: 5, podAffinityTerm: {labelSelector: {matchLabels: {{ toJson $argocd }}}, topologyKey: {{ $node }}}}
{{- else if eq (toString .values.podAntiAffinity) "hard" }}
podAntiAffinity:
  requiredDuringSchedulingIgnoredDuringExecution:
    - {labelSelector: {{ toJson $same }}, topologyKey: {{ $node }}}
  preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 100, podAffinityTerm: {labelSelector: {{ toJson $same }}, topologyKey: {{ $zone }}}}
{{- end }}

{{- $release := dict "topologyKey" $zone "labelSelector" (dict "matchLabels" (merge (dict "app.kubernetes.io/instance" .root.Release.Name) $argocd)) }}
{{- if eq (toString $presets.podAffinity) "soft" }}
podAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {{ toJson $release }}}]
{{- else if eq (toString $presets.podAffinity) "hard" }}
podAffinity:
  requiredDuringSchedulingIgnoredDuringExecution: [{{ toJson $release }}]
{{- end }}

{{- with $presets.nodeAffinity.matchExpressions }}
{{- if eq (toString $presets.nodeAffinity.type) "soft" }}
nodeAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: {{ toJson . }}}}]
{{- else if eq (toString $presets.nodeAffinity.type) "hard" }}
nodeAffinity:
  requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: {{ toJson . }}}]}
{{- end }}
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
