{{/*
Builds one object of a component, from a dict of:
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

  {{- $own := $object.metadata | default dict }}
  {{- $meta := dict
    "name" ($own.name | default $component.fullname)
    "namespace" ($own.namespace | default .namespace)
    "labels" dict
    "annotations" dict }}
  {{- include "argocd.text.copy" (dict "into" $meta.labels "maps" (list $component.labels $own.labels)) }}
  {{- include "argocd.text.copy" (dict "into" $meta.annotations "maps" (list .annotations $own.annotations)) }}
  {{- $_ := set $object "metadata" $meta }}

  {{- if eq $object.kind "Deployment" "StatefulSet" }}
    {{- include "argocd.workload" (dict "component" $component "object" $object) }}
  {{- end }}
  {{- $pod := dict }}
  {{- $sizingRows := dict }}
  {{- if eq $object.kind "Deployment" "StatefulSet" "CronJob" "Job" "Pod" }}
    {{- $pod = or ($object.spec.jobTemplate).spec.template $object.spec.template $object }}
    {{- include "argocd.pod" (dict "component" $component "pod" $pod) }}
    {{- if $component.argocd.sizing }}
      {{- $sizingRows = include "argocd.sizing.rows" (dict "component" $component "spec" $pod.spec) | fromJson }}
    {{- end }}
  {{- end }}
  {{- include "argocd.object.finish" (dict "component" $component "target" .target "object" $object
    "pod" $pod "sizingRows" $sizingRows) }}
{{- end }}

{{/* (dict component target object pod [sizingRows]): patches the object, and keeps it. `pod` may be empty. */}}
{{- define "argocd.object.finish" }}
  {{- $component := .component }}
  {{- $unpatchedName := .object.metadata.name }}
  {{- range $component.values.patches }}
    {{- if eq .target $.target }}
      {{- include "argocd.patch" (dict "component" $component "object" $.object "patch" .patch) }}
    {{- end }}
  {{- end }}

  {{- /* What the chart only fills in comes after the patches, so that it knows what the user has set. */}}
  {{- if .pod }}
    {{- include "argocd.pod.finish" (dict "component" $component "pod" .pod "sizingRows" (default dict .sizingRows)) }}
  {{- else if eq .object.kind "PodDisruptionBudget" }}
    {{- include "argocd.pdb.finish" .object }}
  {{- end }}
  {{- include "argocd.finish" (dict "root" $component.root "key" $component.key "id" (print $component.key "/" .target)
    "object" .object "component" $component "target" .target "pod" .pod "unpatchedName" $unpatchedName) }}
{{- end }}

{{/* (dict root key id manifest): builds an object of the release as a whole. _items.tpl explains `key` and `id`. */}}
{{- define "argocd.releaseObject" }}
  {{- $object := dict }}
  {{- include "argocd.parse" (dict "into" $object "manifest" .manifest) }}
  {{- $labels := include "argocd.text.map" (list .root.argocd.labels $object.metadata.labels) | fromJson }}
  {{- $_ := set $object.metadata "labels" $labels }}
  {{- include "argocd.finish" (dict "root" .root "key" .key "id" .id "object" $object) }}
{{- end }}

{{/* (dict root section place given): an entry of extraObjects or rawObjects, which stays as it is. */}}
{{- define "argocd.usersObject" }}
  {{- $item := dict "root" .root "key" (printf "%s[%d]" .section .place) "id" (print "release/" .section) }}
  {{- $_ := set $item "isUsers" true }}
  {{- $_ := set $item (ternary "text" "object" (kindIs "string" .given)) .given }}
  {{- $objects := list $item.object }}
  {{- range and $item.text (regexSplit `(?m)^---` $item.text -1) | default list }}
    {{- $objects = append $objects (fromYaml .) }}
  {{- end }}
  {{- $users := .root.argocd.built.users }}
  {{- range compact $objects }}
    {{- $_ := set $users (printf "%06d" (len $users)) (dict "root" $.root "key" $item.key "isUsers" true "object" .) }}
  {{- end }}
  {{- include "argocd.keep" $item }}
{{- end }}
