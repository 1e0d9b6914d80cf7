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
  {{- include "argocd.text.fields" (list $object "data" "stringData") }}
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
