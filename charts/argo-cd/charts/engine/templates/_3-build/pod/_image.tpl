{{/* (dict root image): its reference. Fields left empty come from global.image, and `reference` wins. */}}
{{- define "argocd.image" }}
  {{- $own := .image }}
  {{- $global := .root.argocd.values.global.image }}
  {{- $repository := $own.repository | default $global.repository }}
  {{- with $global.registry }}
    {{- $path := regexReplaceAll `^([^/]*[.:][^/]*|localhost)/` $repository "" }}
    {{- if not (contains "/" $repository) }}{{ $path = print "library/" $path }}{{ end }}
    {{- $repository = print (trimSuffix "/" .) "/" $path }}
  {{- end }}
  {{- $tag := $own.tag | default (include "argocd.defaultTag" .root) }}
  {{- /* The global digest is that of the global image, and would undo a component's own repository or tag. */}}
  {{- with or $own.digest (and (not $own.repository) (not $own.tag) $global.digest) }}
    {{- $tag = print (splitList "@" $tag | first) "@" . }}
  {{- end }}
  {{- $own.reference | default (print $repository ":" $tag) }}
{{- end }}

{{/* The tag of a component's image. */}}
{{- define "argocd.imageTag" }}
  {{- .values.image.tag | default (include "argocd.defaultTag" .root) }}
{{- end }}
