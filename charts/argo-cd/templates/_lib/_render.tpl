{{/*
(list $ <component's values key> <template>...): renders each template's manifest, if it has one, and lays over it
the component's name and labels, the pod options and the user's patches. A template's last word is its patch target.
*/}}
{{- define "argocd.render" }}
  {{- $root := first . }}
  {{- include "argocd.init" $root }}
  {{- $component := index $root.argocd.components (index . 1) }}
  {{- range $template := ternary (slice . 2) list (not (not ($component).enabled)) }}
    {{- with include $template $component | trim }}
      {{- $object := include "argocd.yaml.escape" . | fromYaml }}
      {{- with $object.Error }}{{ fail (printf "chart bug: %s is not valid YAML: %s" $template .) }}{{ end }}
      {{- $meta := $object.metadata | default dict }}
      {{- $labels := omit $component.labels }}
      {{- include "argocd.text.into" (list $labels $meta.labels) }}
      {{- $_ := set $meta "labels" $labels }}
      {{- $_ := set $meta "name" ($meta.name | default $component.fullname) }}
      {{- $_ := set $object "metadata" $meta }}
      {{- $workload := has $object.kind (list "Deployment" "StatefulSet") }}
      {{- if $workload }}{{ include "argocd.workload" (list $component $object) }}{{ end }}
      {{- $target := splitList "." $template | last }}
      {{- $_ := set $component.targets $target true }}
      {{- range $component.values.patches }}
        {{- if eq .target $target }}
          {{- include "argocd.patch" (list $component $object .patch) }}
        {{- end }}
      {{- end }}
      {{- if $workload }}{{ include "argocd.pod.finish" (dict "component" $component "pod" $object.spec.template "claims" $object.spec.volumeClaimTemplates) }}{{ end }}
      {{- include "argocd.emit" (list $root $component.key $object) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (list component object patch) */}}
{{- define "argocd.patch" }}
  {{- $component := first . }}
  {{- $object := index . 1 }}
  {{- $patch := last . }}
  {{- $source := print $component.key ".patches" }}
  {{- if and (hasKey $patch "kind") (ne (toString $patch.kind) $object.kind) }}
    {{- include "argocd.refuse" (list $component.root (printf "%s: a patch cannot change the kind of a %s. Remove kind, or correct the target." $source $object.kind)) }}
  {{- end }}
  {{- include "argocd.merge" (dict "into" $object "from" (omit $patch "kind" | deepCopy) "root" $component.root "source" $source) }}
{{- end }}

{{/* (list $ <values key to blame> object): prints a finished object, with its maps as text, within Kubernetes' limits. */}}
{{- define "argocd.emit" }}
  {{- $root := first . }}
  {{- $object := last . }}
  {{- $meta := $object.metadata }}
  {{- if not (or $meta.namespace (hasPrefix "Cluster" $object.kind)) }}
    {{- $_ := set $meta "namespace" $root.argocd.namespace }}
  {{- end }}
  {{- include "argocd.emit.text" (list $meta "labels" "annotations") }}
  {{- include "argocd.emit.text" (list $object "data" "stringData") }}
  {{- $what := dict "root" $root "source" (index . 1) "kind" $object.kind "name" (toString $meta.name) "namespace" $meta.namespace }}
  {{- include "argocd.limits.name" $what }}
  {{- include "argocd.limits.metadata" (list $what $meta) }}
  {{- with $object.stringData | default $object.data }}{{ include "argocd.limits.data" (list $what .) }}{{ end }}
  {{- /* Unlike stringData, a key that leaves `data` leaves the live Secret too. */}}
  {{- with $object.stringData }}
    {{- $data := $object.data | default dict }}
    {{- range $key, $text := . }}{{ $_ := set $data $key (b64enc $text) }}{{ end }}
    {{- $_ := set (unset $object "stringData") "data" $data }}
  {{- end }}
---
{{ include "argocd.print" $object }}
{{- end }}

{{/* (list $parent field...): turns those maps' values into text, and drops the maps that are empty. */}}
{{- define "argocd.emit.text" }}
  {{- $parent := first . }}
  {{- range $field := rest . }}
    {{- $map := dict }}
    {{- with index $parent $field }}{{ include "argocd.text.into" (list $map .) }}{{ end }}
    {{- if $map }}{{ $_ := set $parent $field $map }}{{ else }}{{ $_ := unset $parent $field }}{{ end }}
  {{- end }}
{{- end }}

{{/* The labels and annotations lines of a manifest, from a values section that has them. */}}
{{- define "argocd.metadata" -}}
labels: {{ toJson .labels }}
annotations: {{ toJson .annotations }}
{{- end }}
