{{/* (list $ source object): refuses now what the API server would refuse halfway through an install. */}}
{{- define "argocd.limits" }}
  {{- $root := first . }}
  {{- $object := last . }}
  {{- $meta := $object.metadata }}
  {{- $name := toString $meta.name }}
  {{- $what := printf "%s: %s %q" (index . 1) $object.kind $name }}

  {{- if eq $object.kind "Service" }}
    {{- /* Kubernetes 1.36 is the first to let a Service's name start with a digit. */}}
    {{- $digits := semverCompare ">=1.36.0-0" ($root.argocd.values.kubeVersionOverride | default $root.Capabilities.KubeVersion.Version) }}
    {{- if or (gt (len $name) 63) (not (regexMatch (printf "^[a-z%s]([-a-z0-9]*[a-z0-9])?$" (ternary "0-9" "" $digits)) $name)) }}
      {{- include "argocd.refuse" (list $root (print $what " is not a valid name. Choose a release name, fullnameOverride and component name of lower-case letters, digits and '-', starting with a letter.")) }}
    {{- end }}
  {{- else if or (gt (len $name) 253) (not (regexMatch `^[a-z0-9]+((-+|\.)[a-z0-9]+)*$` $name)) }}
    {{- include "argocd.refuse" (list $root (print $what " is not a valid name. Rename it with at most 253 lower-case letters, digits, '-' and '.'.")) }}
  {{- end }}

  {{- $id := print $object.kind "/" $meta.namespace "/" $name }}
  {{- with get $root.argocd.objects $id }}
    {{- include "argocd.refuse" (list $root (printf "%s is also made by %s. Rename one of them." $what .)) }}
  {{- end }}
  {{- $_ := set $root.argocd.objects $id (index . 1) }}

  {{- include "argocd.limits.metadata" (list $root $what $meta) }}

  {{- $size := 0 }}
  {{- range $key, $text := $object.stringData | default $object.data }}
    {{- $size = add $size (len $text) }}
    {{- if not (hasKey $root.argocd.valid $key) }}
      {{- if and (le (len $key) 253) (regexMatch `^\.?[-\w][-.\w]*$` $key) }}{{ $_ := set $root.argocd.valid $key true }}
      {{- else }}{{ include "argocd.refuse" (list $root (printf "%s cannot have the key %q. Use at most 253 letters, digits, '-', '_' and '.'." $what $key)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if gt $size 1048576 }}
    {{- include "argocd.refuse" (list $root (printf "%s would hold %d bytes, and Kubernetes allows 1048576 (1 MiB). Shorten it." $what $size)) }}
  {{- end }}
{{- end }}

{{/* (list $ what metadata). Sets that have passed are remembered, as thousands of objects may share one. */}}
{{- define "argocd.limits.metadata" }}
  {{- $root := first . }}
  {{- $what := index . 1 }}
  {{- $meta := last . }}
  {{- $memo := list $meta.labels $meta.annotations | toJson }}
  {{- if not (hasKey $root.argocd.valid $memo) }}
    {{- $_ := set $root.argocd.valid $memo true }}
    {{- $size := 0 }}
    {{- range $field, $map := dict "label" $meta.labels "annotation" $meta.annotations }}
      {{- range $key, $text := $map }}
        {{- $entry := print $field " " $key " " $text }}
        {{- if eq $field "annotation" }}{{ $size = add $size (len $key) (len $text) }}{{ end }}
        {{- if not (hasKey $root.argocd.valid $entry) }}
          {{- $_ := set $root.argocd.valid $entry true }}
          {{- $word := `[A-Za-z0-9]([-.\w]*[A-Za-z0-9])?` }}
          {{- if or (gt (len (base $key)) 63) (not (regexMatch (printf `^([a-z0-9]+((-+|\.)[a-z0-9]+)*/)?%s$` $word) (ternary $key (lower $key) (eq $field "label")))) }}
            {{- include "argocd.refuse" (list $root (printf "%s cannot have the %s %q. Use at most 63 letters, digits, '-', '_' and '.', after an optional domain and '/'." $what $field $key)) }}
          {{- else if and (eq $field "label") (or (gt (len $text) 63) (not (regexMatch (printf "^(%s)?$" $word) $text))) }}
            {{- include "argocd.refuse" (list $root (printf "%s has a value for the label %q that is not valid. Use at most 63 letters, digits, '-', '_' and '.', or make it an annotation." $what $key)) }}
          {{- end }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- if gt $size 262144 }}
      {{- include "argocd.refuse" (list $root (printf "%s would have %d bytes of annotations, and Kubernetes allows 262144. Shorten them." $what $size)) }}
    {{- end }}
  {{- end }}
{{- end }}
