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
  {{- end }}
  {{- with get .root.argocd.shared (print $object.kind "/" $meta.name) }}
    {{- include "argocd.finishShared" (dict "shared" . "object" $object) }}
  {{- end }}
  {{- include "argocd.document" $object }}
{{- end }}

{{/* (dict shared object): one in which users store entries too. _2-model/_shared.tpl has the reasons. */}}
{{- define "argocd.finishShared" }}
  {{- $object := .object }}
  {{- if .shared.isKept }}
    {{- $own := $object.metadata.annotations | default dict }}
    {{- $_ := set $object.metadata "annotations" (merge $own (dict "helm.sh/resource-policy" "keep")) }}
  {{- end }}
  {{- if .shared.viaSetup }}
    {{- $_ := unset $object "data" }}
    {{- $_ := unset $object "stringData" }}
  {{- else }}
    {{- $_ := set $object "data" ($object.data | default dict) }}
  {{- end }}
  {{- with .shared.initial }}
    {{- $_ := set $object "stringData" (merge ($object.stringData | default dict) .) }}
  {{- end }}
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
