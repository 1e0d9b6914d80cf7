{{/* (list $ image): the image's reference. Fields left empty come from global.image. */}}
{{- define "argocd.image" }}
  {{- $own := last . }}
  {{- $global := (first .).argocd.values.global.image }}
  {{- $repository := $own.repository | default $global.repository }}
  {{- with $global.registry }}
    {{- $path := regexReplaceAll `^([^/]*[.:][^/]*|localhost)/` $repository "" }}
    {{- $repository = printf "%s/%s" (trimSuffix "/" .) (ternary $path (print "library/" $path) (contains "/" $repository)) }}
  {{- end }}
  {{- $tag := $own.tag | default (include "argocd.defaultTag" (first .)) }}
  {{- /* The global digest is that of the global image, and would silently undo a component's own repository or tag. */}}
  {{- $digest := or $own.digest (and (not $own.repository) (not $own.tag) $global.digest) }}
  {{- $repository }}:{{ if $digest }}{{ splitList "@" $tag | first }}@{{ $digest }}{{ else }}{{ $tag }}{{ end }}
{{- end }}

{{/* The tag of a component's image. */}}
{{- define "argocd.image.tag" }}{{ .values.image.tag | default (include "argocd.defaultTag" .root) }}{{ end }}
