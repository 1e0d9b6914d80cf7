{{/*
These refuse now what the API server would refuse halfway through an install. An object is described to them as
(dict argocd key kind name namespace). Texts that have passed are kept in .argocd.valid, since objects share most.
*/}}
{{- define "argocd.limits.refuse" }}
  {{- include "argocd.refuse" (list (first .) (printf ": %s %q %s" (first .).kind (first .).name (last .))) }}
{{- end }}

{{- define "argocd.limits.name" }}
  {{- if eq .kind "Service" }}
    {{- /* Kubernetes 1.36 is the first to let a Service's name start with a digit. */}}
    {{- if or (gt (len .name) 63) (not (regexMatch `^[a-z\d]+(-+[a-z\d]+)*$` .name)) (and (lt .name "a") (semverCompare "<1.36.0-0" .argocd.kubeVersion)) }}
      {{- include "argocd.limits.refuse" (list . "is not a valid name. Choose a release name, fullnameOverride and component name of lower-case letters, digits and '-', starting with a letter.") }}
    {{- end }}
  {{- else if or (gt (len .name) 253) (ne .name (regexFind `[a-z\d]+(?:(?:-+|\.)[a-z\d]+)*` .name | default "a")) }}
    {{- include "argocd.limits.refuse" (list . "is not a valid name. Rename it with at most 253 lower-case letters, digits, '-' and '.'.") }}
  {{- end }}
  {{- $id := print .kind "/" .namespace "/" .name }}
  {{- with index .argocd.objects $id }}{{ include "argocd.limits.refuse" (list $ (printf "is also made by %s. Rename one of them." .)) }}{{ end }}
  {{- $_ := set .argocd.objects $id .key }}
{{- end }}

{{/* (list what texts): the data of a ConfigMap or Secret. */}}
{{- define "argocd.limits.data" }}
  {{- $what := first . }}
  {{- $size := 0 }}
  {{- range $key, $text := last . }}
    {{- $size = add $size (len $text) }}
    {{- if index $what.argocd.valid $key }}
    {{- else if and (le (len $key) 253) (eq $key (regexFind `\.?[-\w][-.\w]*` $key | default "a")) }}{{ $_ := set $what.argocd.valid $key true }}
    {{- else }}{{ include "argocd.limits.refuse" (list $what (printf "cannot have the key %q. Use at most 253 letters, digits, '-', '_' and '.'." $key)) }}
    {{- end }}
  {{- end }}
  {{- if gt $size 1048576 }}
    {{- include "argocd.limits.refuse" (list $what (printf "would hold %d bytes, and Kubernetes allows 1048576 (1 MiB). Shorten it." $size)) }}
  {{- end }}
{{- end }}

{{/* (list what metadata): makes text of its labels and annotations first. */}}
{{- define "argocd.limits.metadata" }}
  {{- $what := first . }}
  {{- $meta := last . }}
  {{- $valid := $what.argocd.valid }}
  {{- if or (not $meta.labels) (not (index $valid (toJson $meta.labels))) }}
    {{- include "argocd.text.fields" (list $meta "labels") }}
    {{- range $key, $text := $meta.labels }}
      {{- if not (index $valid (print "label " $key " " $text)) }}{{ include "argocd.limits.entry" (list $what "label" $key $text) }}{{ end }}
    {{- end }}
    {{- $_ := set $valid (toJson $meta.labels) true }}
  {{- end }}
  {{- if $meta.annotations }}{{ include "argocd.text.fields" (list $meta "annotations") }}{{ else }}{{ $_ := unset $meta "annotations" }}{{ end }}
  {{- $size := 0 }}
  {{- range $key, $text := $meta.annotations }}
    {{- $size = add $size (len $key) (len $text) }}
    {{- if not (index $valid (print "annotation " $key " ")) }}{{ include "argocd.limits.entry" (list $what "annotation" $key "") }}{{ end }}
  {{- end }}
  {{- if gt $size 262144 }}
    {{- include "argocd.limits.refuse" (list $what (printf "would have %d bytes of annotations, and Kubernetes allows 262144. Shorten them." $size)) }}
  {{- end }}
{{- end }}

{{/* (list what "label"|"annotation" key <label's value>) */}}
{{- define "argocd.limits.entry" }}
  {{- $what := first . }}
  {{- $_ := set $what.argocd.valid (join " " (rest .)) true }}
  {{- $word := `[A-Za-z\d](?:[-.\w]*[A-Za-z\d])?` }}
  {{- $key := ternary (index . 2) (lower (index . 2)) (eq (index . 1) "label") }}
  {{- if or (gt (len (base $key)) 63) (ne $key (regexFind (print `(?:[a-z\d]+(?:(?:-+|\.)[a-z\d]+)*/)?` $word) $key | default "a")) }}
    {{- include "argocd.limits.refuse" (list $what (printf "cannot have the %s %q. Use at most 63 letters, digits, '-', '_' and '.', after an optional domain and '/'." (index . 1) (index . 2))) }}
  {{- else if and (last .) (or (gt (len (last .)) 63) (ne (last .) (regexFind $word (last .)))) }}
    {{- include "argocd.limits.refuse" (list $what (printf "has a value for the label %q that is not valid. Use at most 63 letters, digits, '-', '_' and '.', or make it an annotation." $key)) }}
  {{- end }}
{{- end }}
