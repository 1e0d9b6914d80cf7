{{/* A component's affinity as JSON: its own, or else what the presets give it. */}}
{{- define "argocd.affinity" }}
  {{- if .values.affinity }}
    {{- toJson .values.affinity }}
  {{- else }}
    {{- $presets := dict }}
    {{- include "argocd.parse" (dict "into" $presets "manifest" (include "argocd.affinity.presets" .)) }}
    {{- merge (deepCopy (.values.additionalAffinities | default dict)) $presets | toJson }}
  {{- end }}
{{- end }}

{{/* Not empty if the presets keep a component's pods on different nodes. */}}
{{- define "argocd.hasHardAntiAffinity" }}
  {{- if and (eq (toString .values.podAntiAffinity) "hard") (not .values.affinity) }}true{{ end }}
{{- end }}

{{/*
Not empty if that rule leaves out the pods of other revisions, so that a new pod may join its predecessor. That is
only for rollouts that stop no pod first: the scheduler wakes a waiting pod when one that it repels has gone, but it
takes five minutes to notice that one has gone that repelled it, as those of an earlier chart do.
*/}}
{{- define "argocd.repelsOwnRevisionOnly" }}
  {{- if and (include "argocd.hasHardAntiAffinity" .) (eq .kind "Deployment") }}
    {{- /* As a number, a percentage is 0, and it may round down to that. */}}
    {{- $stopsNone := eq (include "argocd.maxUnavailable" . | int) 0 }}
    {{- if and $stopsNone (semverCompare ">=1.31.0-0" .argocd.kubeVersion) }}true{{ end }}
  {{- end }}
{{- end }}

{{/* The label of such pods. The others do not repel them, so that a rollout can lead from those to these. */}}
{{- define "argocd.ownRevisionLabel" }}anti-affinity/own-revision{{ end }}

{{/* Not empty if a rollout may find every node taken. */}}
{{- define "argocd.needsNodePerPod" }}
  {{- if or .values.hostNetwork (include "argocd.hasHardAntiAffinity" .) }}true{{ end }}
{{- end }}

{{- define "argocd.affinity.presets" }}
{{- $presets := .argocd.values.global.affinity }}
{{- $sameComponent := dict }}
{{- range .traits.repelsBy }}{{ $_ := set $sameComponent . (get $.selector .) }}{{ end }}
{{- $sameComponent = $sameComponent | default (dict "app.kubernetes.io/name" .nameLabel) }}
{{- $anyArgoCD := pick .labels "app.kubernetes.io/part-of" }}
{{- if eq (toString .values.podAntiAffinity) "soft" }}
podAntiAffinity:
  preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 100
      podAffinityTerm:
        labelSelector: {matchLabels: {{ toJson $sameComponent }}}
        topologyKey: kubernetes.io/hostname
    - weight: 5
      podAffinityTerm:
        labelSelector: {matchLabels: {{ toJson $anyArgoCD }}}
        topologyKey: kubernetes.io/hostname
{{- else if eq (toString .values.podAntiAffinity) "hard" }}
podAntiAffinity:
  requiredDuringSchedulingIgnoredDuringExecution:
    - topologyKey: kubernetes.io/hostname
      labelSelector:
        matchLabels: {{ toJson $sameComponent }}
      {{- if include "argocd.repelsOwnRevisionOnly" . }}
      matchLabelKeys: [pod-template-hash]
      {{- else if eq .kind "Deployment" }}
        matchExpressions: [{key: {{ include "argocd.ownRevisionLabel" . }}, operator: DoesNotExist}]
      {{- end }}
  preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 100
      podAffinityTerm:
        labelSelector: {matchLabels: {{ toJson $sameComponent }}}
        topologyKey: topology.kubernetes.io/zone
{{- end }}

{{- $sameRelease := merge (dict "app.kubernetes.io/instance" .root.Release.Name) $anyArgoCD }}
{{- if eq (toString $presets.podAffinity) "soft" }}
podAffinity:
  preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 100
      podAffinityTerm:
        labelSelector: {matchLabels: {{ toJson $sameRelease }}}
        topologyKey: topology.kubernetes.io/zone
{{- else if eq (toString $presets.podAffinity) "hard" }}
podAffinity:
  requiredDuringSchedulingIgnoredDuringExecution:
    - labelSelector: {matchLabels: {{ toJson $sameRelease }}}
      topologyKey: topology.kubernetes.io/zone
{{- end }}

{{- $nodes := $presets.nodeAffinity }}
{{- if and $nodes.matchExpressions (eq (toString $nodes.type) "soft") }}
nodeAffinity:
  preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 1
      preference:
        matchExpressions: {{ toJson $nodes.matchExpressions }}
{{- else if and $nodes.matchExpressions (eq (toString $nodes.type) "hard") }}
nodeAffinity:
  requiredDuringSchedulingIgnoredDuringExecution:
    nodeSelectorTerms:
      - matchExpressions: {{ toJson $nodes.matchExpressions }}
{{- end }}
{{- end }}

{{/* A constraint with no selector counts the component's own pods. */}}
{{- define "argocd.topologySpreadConstraints" }}
{{- range .values.topologySpreadConstraints }}
{{- $selector := .labelSelector | default (dict "matchLabels" $.workloadSelector) }}
- {{ set (omit . "labelSelector") "labelSelector" $selector | toJson }}
{{- end }}
{{- end }}
