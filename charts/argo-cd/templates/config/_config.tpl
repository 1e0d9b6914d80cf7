{{/*
Builds a ConfigMap or Secret of Argo CD's own, from a dict of:
  root, kind, name, data
  key                   the values key that it comes from
  component             optional: the component that it is labelled with
  labels, annotations   optional
*/}}
{{- define "argocd.config" }}
  {{- $labels := include "argocd.labels" (dict "context" .root
    "name" (trimPrefix "argocd-" .name) "component" ((.component).values).name) | fromJson }}
  {{- $ownLabel := include "argocd.ownLabel" . | fromJson }}
  {{- include "argocd.text.copy" (dict "into" $labels "maps" (list .labels $ownLabel)) }}
  {{- $meta := dict "name" .name "labels" $labels "annotations" .annotations }}
  {{- $object := dict "apiVersion" "v1" "kind" .kind "metadata" $meta }}
  {{- if eq .kind "Secret" }}
    {{- $_ := set $object "type" "Opaque" }}
    {{- $_ := set $object "stringData" .data }}
  {{- else }}
    {{- $_ := set $object "data" .data }}
  {{- end }}
  {{- include "argocd.finish" (dict "root" .root "key" .key "id" (print "configs/" .name) "object" $object) }}
{{- end }}

{{/* As JSON. Argo CD sees only the ConfigMaps and Secrets that have this label, so no value may change it there. */}}
{{- define "argocd.ownLabel" }}{"app.kubernetes.io/part-of": "argocd"}{{ end }}
