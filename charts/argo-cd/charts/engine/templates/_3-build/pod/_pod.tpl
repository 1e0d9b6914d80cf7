{{/* (dict component pod): lays the options over a pod or its template. The first container is the component's own. */}}
{{- define "argocd.pod" }}
  {{- $component := .component }}
  {{- if $component.traits.isHook }}
    {{- $component = set (omit $component "values") "values" (include "argocd.hook.values" $component | fromJson) }}
  {{- end }}
  {{- $values := $component.values }}
  {{- $spec := .pod.spec }}
  {{- include "argocd.pod.metadata" . }}
  {{- include "argocd.pod.setOptions" (dict "into" $spec "manifest" (include "argocd.pod.options" $component)) }}
  {{- include "argocd.pod.mainContainer" (dict "component" $component "container" (first $spec.containers)) }}

  {{- with $limit := ($values.emptyDir).sizeLimit }}
    {{- range $volume := $spec.volumes }}
      {{- if deepEqual $volume.emptyDir dict }}{{ $_ := set $volume.emptyDir "sizeLimit" $limit }}{{ end }}
    {{- end }}
  {{- end }}
  {{- with $values.volumes }}
    {{- $volumes := concat ($spec.volumes | default list) . }}
    {{- $_ := set $spec "volumes" (include "argocd.lastWins" (dict "by" "name" "entries" $volumes) | fromJsonArray) }}
  {{- end }}

  {{- with $values.extraContainers }}
    {{- $_ := set $spec "containers" (concat $spec.containers (deepCopy .)) }}
  {{- end }}
  {{- with $values.initContainers }}
    {{- $builtIn := $spec.initContainers | default list }}
    {{- if $component.traits.ownInitFirst }}
      {{- $_ := set $spec "initContainers" (concat (deepCopy .) $builtIn) }}
    {{- else }}
      {{- $_ := set $spec "initContainers" (concat $builtIn (deepCopy .)) }}
    {{- end }}
  {{- end }}
  {{- include "argocd.pod.seccomp" $spec }}
{{- end }}

{{/*
Takes a pod's spec. Where every container has the runtime's seccomp profile, so does the pod, and with it
whatever is injected later. A container of the user's that has none keeps running without.
*/}}
{{- define "argocd.pod.seccomp" }}
  {{- $profile := dict "type" "RuntimeDefault" }}
  {{- $isShared := true }}
  {{- range concat .containers (.initContainers | default list) }}
    {{- $own := .securityContext }}
    {{- $isShared = and $isShared (kindIs "map" $own) (deepEqual $own.seccompProfile $profile) }}
  {{- end }}
  {{- $context := .securityContext | default dict }}
  {{- if and $isShared (kindIs "map" $context) (not $context.seccompProfile) }}
    {{- $_ := set . "securityContext" (set $context "seccompProfile" $profile) }}
  {{- end }}
{{- end }}

{{/* (dict component pod) */}}
{{- define "argocd.pod.metadata" }}
  {{- $values := .component.values }}
  {{- $meta := .pod.metadata | default dict }}
  {{- /* Without the chart's version, so that a new chart alone restarts nothing. */}}
  {{- $labels := omit .component.labels "helm.sh/chart" }}
  {{- if include "argocd.repelsOwnRevisionOnly" .component }}
    {{- $_ := set $labels (include "argocd.ownRevisionLabel" .) "true" }}
  {{- end }}
  {{- include "argocd.text.copy" (dict "into" $labels
    "maps" (list $meta.labels $values.podLabels .component.selector)) }}
  {{- $annotations := dict }}
  {{- include "argocd.text.copy" (dict "into" $annotations "maps" (list $meta.annotations $values.podAnnotations)) }}
  {{- $_ := set $meta "labels" $labels }}
  {{- $_ := set $meta "annotations" $annotations }}
  {{- $_ := set .pod "metadata" $meta }}
{{- end }}

{{/* (dict component container) */}}
{{- define "argocd.pod.mainContainer" }}
  {{- $values := .component.values }}
  {{- $container := .container }}
  {{- $options := include "argocd.pod.containerOptions" .component }}
  {{- include "argocd.pod.setOptions" (dict "into" $container "manifest" $options) }}

  {{- if and $values.extraArgs .component.traits.ownArgsFirst }}
    {{- $_ := set $container "args" (concat $values.extraArgs $container.args) }}
  {{- else if $values.extraArgs }}
    {{- $_ := set $container "args" (concat $container.args $values.extraArgs) }}
  {{- end }}

  {{- $env := concat ($container.env | default list) (include "argocd.env.wired" .component | fromJsonArray) }}
  {{- with $values.env }}
    {{- $env = include "argocd.lastWins" (dict "by" "name" "entries" (concat $env .)) | fromJsonArray }}
  {{- end }}
  {{- if $env }}{{ $_ := set $container "env" $env }}{{ end }}

  {{- with $values.volumeMounts }}
    {{- $mounts := concat ($container.volumeMounts | default list) . }}
    {{- $mounts = include "argocd.lastWins" (dict "by" "mountPath" "entries" $mounts) | fromJsonArray }}
    {{- $_ := set $container "volumeMounts" $mounts }}
  {{- end }}
{{- end }}

{{/* (dict into manifest): as argocd.parse, for only the fields that are set. */}}
{{- define "argocd.pod.setOptions" }}
  {{- $options := dict }}
  {{- include "argocd.parse" (dict "into" $options "manifest" .manifest) }}
  {{- range $field, $value := $options }}
    {{- if include "argocd.isSet" $value }}{{ $_ := set $.into $field $value }}{{ end }}
  {{- end }}
{{- end }}
