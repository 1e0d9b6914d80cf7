{{/* (dict root key object): prints a finished object, within Kubernetes' limits. Errors name the values key `key`. */}}
{{- define "argocd.print" }}
  {{- $object := .object }}
  {{- $meta := $object.metadata }}
  {{- if and (not $meta.namespace) (hasPrefix "Cluster" $object.kind) }}
    {{- $_ := unset $meta "namespace" }}
  {{- else if not $meta.namespace }}
    {{- $_ := set $meta "namespace" .root.argocd.namespace }}
  {{- end }}
  {{- $_ := set $meta "name" (toString $meta.name) }}

  {{- $subject := dict "root" .root "key" .key "kind" $object.kind "name" $meta.name "namespace" $meta.namespace }}
  {{- include "argocd.limits.name" $subject }}
  {{- include "argocd.finishMetadata" (dict "subject" $subject "metadata" $meta) }}
  {{- if eq $object.kind "ConfigMap" "Secret" }}
    {{- include "argocd.finishData" (dict "subject" $subject "object" $object) }}
    {{- if and .root.argocd.values.configs.keepAddedEntries (not $object.data) }}
      {{- $_ := set $object "data" dict }}
    {{- end }}
  {{- end }}
  {{- include "argocd.document" $object }}
{{- end }}

{{/* An object as a YAML document, which starts with what it is. */}}
{{- define "argocd.document" }}
---
{{ include "argocd.yaml" (pick . "apiVersion" "kind" "metadata") }}
{{- with omit . "apiVersion" "kind" "metadata" }}
{{ include "argocd.yaml" . }}
{{- end }}
{{- end }}

{{/* (dict subject metadata): makes text of the labels and annotations, and holds them to the limits. */}}
{{- define "argocd.finishMetadata" }}
  {{- include "argocd.text.convert" (dict "parent" .metadata "field" "labels") }}
  {{- include "argocd.text.convert" (dict "parent" .metadata "field" "annotations") }}
  {{- include "argocd.limits.metadata" . }}
{{- end }}

{{/* (dict subject object): the same for the entries of a ConfigMap or Secret. */}}
{{- define "argocd.finishData" }}
  {{- $object := .object }}
  {{- include "argocd.text.convert" (dict "parent" $object "field" "data") }}
  {{- include "argocd.text.convert" (dict "parent" $object "field" "stringData") }}
  {{- include "argocd.limits.data" (dict "subject" .subject "entries" ($object.stringData | default $object.data)) }}

  {{- if $object.stringData }}{{ include "argocd.encodeSecret" $object }}{{ end }}
{{- end }}

{{/*
Takes a Secret, and moves its stringData into `data`: only a key that leaves `data` leaves the live Secret too.
An entry with a placeholder must stay readable. It keeps an empty twin in `data`, which stringData overwrites.
*/}}
{{- define "argocd.encodeSecret" }}
  {{- $data := .data | default dict }}
  {{- range $name, $text := .stringData }}
    {{- if include "argocd.hasPlaceholder" $text }}
      {{- $_ := set $data $name "" }}
    {{- else }}
      {{- $_ := set $data $name (b64enc $text) }}
      {{- $_ := unset $.stringData $name }}
    {{- end }}
  {{- end }}
  {{- $_ := set . "data" $data }}
  {{- if not .stringData }}{{ $_ := unset . "stringData" }}{{ end }}
{{- end }}
