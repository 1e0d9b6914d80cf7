{{/* (list $ <values key to blame> object): prints a finished object, with its maps as text, within Kubernetes' limits. */}}
{{- define "argocd.emit" }}
  {{- $state := (first .).argocd }}
  {{- $object := last . }}
  {{- $meta := $object.metadata }}
  {{- if not $meta.namespace }}
    {{- if hasPrefix "Cluster" $object.kind }}{{ $_ := unset $meta "namespace" }}{{ else }}{{ $_ := set $meta "namespace" $state.namespace }}{{ end }}
  {{- end }}
  {{- $what := dict "argocd" $state "key" (index . 1) "kind" $object.kind "name" (toString $meta.name) "namespace" $meta.namespace }}
  {{- include "argocd.limits.name" $what }}
  {{- include "argocd.limits.metadata" (list $what $meta) }}
  {{- if eq $object.kind "ConfigMap" "Secret" }}{{ include "argocd.emit.data" (list $what $object) }}{{ end }}
---
{{ include "argocd.print" $object }}
{{- end }}

{{/* (list what object) */}}
{{- define "argocd.emit.data" }}
  {{- $object := last . }}
  {{- include "argocd.text.fields" (list $object "data" "stringData") }}
  {{- with $object.stringData | default $object.data }}{{ include "argocd.limits.data" (list (first $) .) }}{{ end }}
  {{- /* Unlike stringData, a key that leaves `data` leaves the live Secret too. */}}
  {{- with $object.stringData }}
    {{- $data := $object.data | default dict }}
    {{- range $key, $text := . }}{{ $_ := set $data $key (b64enc $text) }}{{ end }}
    {{- $_ := set (unset $object "stringData") "data" $data }}
  {{- end }}
{{- end }}

{{/*
(list component manifest): prints a manifest that lacks only the component's own metadata. Most objects are such, and
this spares parsing them. Its first two lines are its apiVersion and kind.
*/}}
{{- define "argocd.emit.asWritten" }}
{{- $component := first . }}
{{- $lines := splitn "\n" 3 (last .) }}
{{- $what := dict "argocd" $component.argocd "key" $component.key "kind" (trimPrefix "kind: " $lines._1) "name" $component.fullname }}
{{- if not (hasPrefix "Cluster" $what.kind) }}{{ $_ := set $what "namespace" $component.argocd.namespace }}{{ end }}
{{- include "argocd.limits.name" $what }}
{{- if not $component.labelsText }}
  {{- include "argocd.limits.metadata" (list $what (pick $component "labels")) }}
  {{- $_ := set $component "labelsText" (toJson $component.labels) }}
{{- end }}
---
{{ $lines._0 }}
{{ $lines._1 }}
metadata:
  name: {{ include "argocd.print.name" $what.name }}
  labels: {{ $component.labelsText }}
  {{- with $what.namespace }}
  namespace: {{ toJson . }}
  {{- end }}
{{ $lines._2 }}
{{- end }}
