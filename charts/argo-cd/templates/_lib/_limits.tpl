{{/*
These refuse now what the API server would refuse halfway through an install. An object is described to them as
(dict root source kind name namespace). Texts that have passed are kept in .argocd.valid, since objects share most.
*/}}
{{- define "argocd.limits.refuse" }}
  {{- $what := first . }}
  {{- include "argocd.refuse" (list $what.root (printf "%s: %s %q %s" $what.source $what.kind $what.name (last .))) }}
{{- end }}

{{- define "argocd.limits.name" }}
  {{- if eq .kind "Service" }}
    {{- /* Kubernetes 1.36 is the first to let a Service's name start with a digit. */}}
    {{- $version := .root.argocd.values.kubeVersionOverride | default .root.Capabilities.KubeVersion.Version }}
    {{- if or (gt (len .name) 63) (not (regexMatch `^[a-z\d]+(-+[a-z\d]+)*$` .name)) (and (lt .name "a") (semverCompare "<1.36.0-0" $version)) }}
      {{- include "argocd.limits.refuse" (list . "is not a valid name. Choose a release name, fullnameOverride and component name of lower-case letters, digits and '-', starting with a letter.") }}
    {{- end }}
  {{- else if or (gt (len .name) 253) (ne .name (regexFind `[a-z\d]+(?:(?:-+|\.)[a-z\d]+)*` .name | default "a")) }}
    {{- include "argocd.limits.refuse" (list . "is not a valid name. Rename it with at most 253 lower-case letters, digits, '-' and '.'.") }}
  {{- end }}
  {{- $id := print .kind "/" .namespace "/" .name }}
  {{- with index .root.argocd.objects $id }}{{ include "argocd.limits.refuse" (list $ (printf "is also made by %s. Rename one of them." .)) }}{{ end }}
  {{- $_ := set .root.argocd.objects $id .source }}
{{- end }}

{{/* (list what texts): the data of a ConfigMap or Secret. */}}
{{- define "argocd.limits.data" }}
  {{- $valid := (first .).root.argocd.valid }}
  {{- $size := 0 }}
  {{- range $key, $text := last . }}
    {{- $size = add $size (len $text) }}
    {{- if index $valid $key }}
    {{- else if and (le (len $key) 253) (eq $key (regexFind `\.?[-\w][-.\w]*` $key | default "a")) }}{{ $_ := set $valid $key true }}
    {{- else }}{{ include "argocd.limits.refuse" (list (first $) (printf "cannot have the key %q. Use at most 253 letters, digits, '-', '_' and '.'." $key)) }}
    {{- end }}
  {{- end }}
  {{- if gt $size 1048576 }}
    {{- include "argocd.limits.refuse" (list (first .) (printf "would hold %d bytes, and Kubernetes allows 1048576 (1 MiB). Shorten it." $size)) }}
  {{- end }}
{{- end }}

{{/* (list what metadata) */}}
{{- define "argocd.limits.metadata" }}
  {{- $what := first . }}
  {{- $meta := last . }}
  {{- $valid := $what.root.argocd.valid }}
  {{- $all := toJson $meta.labels }}
  {{- range $key, $text := ternary dict $meta.labels (hasKey $valid $all) }}
    {{- $_ := set $valid $all true }}
    {{- $label := print "label " $key "=" $text }}
    {{- if not (index $valid $label) }}
      {{- $_ := set $valid $label true }}
      {{- include "argocd.limits.key" (list $what "label" $key) }}
      {{- if or (gt (len $text) 63) (ne $text (regexFind `[A-Za-z\d](?:[-.\w]*[A-Za-z\d])?` $text)) }}
        {{- include "argocd.limits.refuse" (list $what (printf "has a value for the label %q that is not valid. Use at most 63 letters, digits, '-', '_' and '.', or make it an annotation." $key)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $size := 0 }}
  {{- range $key, $text := $meta.annotations }}
    {{- $size = add $size (len $key) (len $text) }}
    {{- include "argocd.limits.key" (list $what "annotation" $key) }}
  {{- end }}
  {{- if gt $size 262144 }}
    {{- include "argocd.limits.refuse" (list $what (printf "would have %d bytes of annotations, and Kubernetes allows 262144. Shorten them." $size)) }}
  {{- end }}
{{- end }}

{{/* (list what "label"|"annotation" key) */}}
{{- define "argocd.limits.key" }}
  {{- $valid := (first .).root.argocd.valid }}
  {{- $id := print (index . 1) " " (last .) }}
  {{- if not (index $valid $id) }}
    {{- $_ := set $valid $id true }}
    {{- $key := ternary (last .) (lower (last .)) (eq (index . 1) "label") }}
    {{- if or (gt (len (base $key)) 63) (not (regexMatch `^([a-z\d]+((-+|\.)[a-z\d]+)*/)?[A-Za-z\d]([-.\w]*[A-Za-z\d])?$` $key)) }}
      {{- include "argocd.limits.refuse" (list (first .) (printf "cannot have the %s %q. Use at most 63 letters, digits, '-', '_' and '.', after an optional domain and '/'." (index . 1) (last .))) }}
    {{- end }}
  {{- end }}
{{- end }}
