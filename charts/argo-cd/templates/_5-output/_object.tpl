{{/*
Stage 5. Prints one object of a component, from a dict of:
  component     whose it is
  target        the name by which the user's patches find it
  manifest      YAML with only what is particular to the object
  namespace     optional: in place of the release's
  annotations   optional: beneath the manifest's own
The object gets the component's name and labels, then the pod options if it has a pod, and last the patches.
*/}}
{{- define "argocd.object" }}
  {{- $component := .component }}
  {{- $object := dict }}
  {{- include "argocd.parse" (dict "into" $object "manifest" .manifest) }}
  {{- include "argocd.registry.addTarget" (dict "component" $component "target" .target) }}

  {{- $own := $object.metadata | default dict }}
  {{- $meta := dict
    "name" ($own.name | default $component.fullname)
    "namespace" ($own.namespace | default .namespace)
    "labels" dict
    "annotations" dict }}
  {{- include "argocd.text.copy" (dict "into" $meta.labels "maps" (list $component.labels $own.labels)) }}
  {{- include "argocd.text.copy" (dict "into" $meta.annotations "maps" (list .annotations $own.annotations)) }}
  {{- $_ := set $object "metadata" $meta }}

  {{- $hasPod := eq $object.kind "Deployment" "StatefulSet" "CronJob" "Job" "Pod" }}
  {{- if eq $object.kind "Deployment" "StatefulSet" }}
    {{- include "argocd.workload" (dict "component" $component "object" $object) }}
  {{- end }}
  {{- $sizingRows := dict }}
  {{- if $hasPod }}
    {{- $pod := or ($object.spec.jobTemplate).spec.template $object.spec.template $object }}
    {{- include "argocd.pod" (dict "component" $component "pod" $pod) }}
    {{- if $component.argocd.sizing }}
      {{- $sizingRows = include "argocd.sizing.rows" (dict "component" $component "spec" $pod.spec) | fromJson }}
    {{- end }}
  {{- end }}
  {{- range $component.values.patches }}
    {{- if eq .target $.target }}
      {{- include "argocd.patch" (dict "component" $component "object" $object "patch" .patch) }}
    {{- end }}
  {{- end }}
  {{- if $hasPod }}
    {{- include "argocd.finishPod" (dict "component" $component "object" $object "sizingRows" $sizingRows) }}
  {{- end }}
  {{- include "argocd.print" (dict "root" $component.root "key" $component.key "object" $object) }}
{{- end }}

{{/* (dict root key manifest): prints an object of the release as a whole. `key` is the values key behind it. */}}
{{- define "argocd.releaseObject" }}
  {{- $object := dict }}
  {{- include "argocd.parse" (dict "into" $object "manifest" .manifest) }}
  {{- $labels := include "argocd.text.map" (list .root.argocd.labels $object.metadata.labels) | fromJson }}
  {{- $_ := set $object.metadata "labels" $labels }}
  {{- include "argocd.print" (dict "root" .root "key" .key "object" $object) }}
{{- end }}
