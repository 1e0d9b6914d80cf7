{{/*
Prints a ConfigMap or Secret of Argo CD's own, from a dict of:
  root, kind, name, data
  key                   the values key that it comes from
  component             optional: the component that it is labelled with
  labels, annotations   optional
An empty one has no `data` field, as in earlier charts: a rollback to those would otherwise delete that field, with all
that others have stored in it. docs/upgrading.md has the whole picture.
*/}}
{{- define "argocd.config" }}
  {{- $labels := include "argocd.labels" (dict "context" .root
    "name" (trimPrefix "argocd-" .name) "component" ((.component).values).name) | fromJson }}
  {{- include "argocd.text.copy" (dict "into" $labels "maps" (list .labels)) }}
  {{- $meta := dict "name" .name "labels" $labels "annotations" .annotations }}
  {{- $object := dict "apiVersion" "v1" "kind" .kind "metadata" $meta }}
  {{- if eq .kind "Secret" }}
    {{- $_ := set $object "type" "Opaque" }}
    {{- $_ := set $object "stringData" .data }}
  {{- else }}
    {{- $_ := set $object "data" .data }}
  {{- end }}
  {{- include "argocd.print" (dict "root" .root "key" .key "object" $object) }}
{{- end }}
