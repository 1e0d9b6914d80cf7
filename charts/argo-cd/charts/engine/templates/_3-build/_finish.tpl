{{/* Takes an item of the chart's own. Gives its object the form that Kubernetes wants, and keeps it. */}}
{{- define "argocd.finish" }}
  {{- $object := .object }}
  {{- $meta := $object.metadata }}
  {{- if and (not $meta.namespace) (regexMatch `^(Cluster|ValidatingAdmissionPolicy|Namespace$)` $object.kind) }}
    {{- $_ := unset $meta "namespace" }}
  {{- else if not $meta.namespace }}
    {{- $_ := set $meta "namespace" .root.argocd.namespace }}
  {{- end }}
  {{- $_ := set $meta "name" (toString $meta.name) }}
  {{- include "argocd.finishMetadata" $meta }}
  {{- if eq $object.kind "ConfigMap" "Secret" }}{{ include "argocd.finishData" . }}{{ end }}
  {{- with get .root.argocd.shared (print $object.kind "/" $meta.name) }}
    {{- include "argocd.finishShared" (dict "shared" . "object" $object) }}
  {{- end }}
  {{- include "argocd.keep" . }}
{{- end }}

{{/* Takes metadata, and makes text of its labels and annotations. */}}
{{- define "argocd.finishMetadata" }}
  {{- include "argocd.text.convert" (dict "parent" . "field" "labels") }}
  {{- include "argocd.text.convert" (dict "parent" . "field" "annotations") }}
{{- end }}

{{/* Takes the item of a ConfigMap or Secret, and does the same for its entries. */}}
{{- define "argocd.finishData" }}
  {{- $object := .object }}
  {{- include "argocd.text.convert" (dict "parent" $object "field" "data") }}
  {{- include "argocd.text.convert" (dict "parent" $object "field" "stringData") }}
  {{- $_ := set . "entries" (or $object.stringData $object.data dict | deepCopy) }}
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
