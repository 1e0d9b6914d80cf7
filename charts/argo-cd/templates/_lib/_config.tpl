{{/*
Prints a ConfigMap or Secret of Argo CD's own, from a dict of:
  root, kind, name, data
  source      the values key that it comes from
  values      optional: a section with annotations
  component   optional: the values key of the component that it is labelled with
  labels      optional
An empty Secret has no `data` field: Helm would wipe what the server has stored there on the next rollback.
*/}}
{{- define "argocd.config" }}
  {{- $owner := get .root.argocd.components (.component | default "") | default dict }}
  {{- $labels := include "argocd.labels" (dict "context" .root "name" (trimPrefix "argocd-" .name) "component" ($owner.values).name) | fromJson }}
  {{- include "argocd.text.into" (list $labels .labels) }}
  {{- $object := dict "apiVersion" "v1" "kind" .kind "metadata" (dict "name" .name "labels" $labels "annotations" (.values).annotations) }}
  {{- if eq .kind "Secret" }}{{ $_ := set (set $object "type" "Opaque") "stringData" .data }}{{ else }}{{ $_ := set $object "data" .data }}{{ end }}
  {{- include "argocd.emit" (list .root .source $object) }}
{{- end }}

{{/*
(list $into map prefix stop): copies a map's entries, with nested maps as dotted keys, which is what `--set a.b=c` makes.
They win over a dotted key of the same name, which may be a default. Maps stay whole at keys that match `stop`.
*/}}
{{- define "argocd.config.flatten" }}
  {{- $into := first . }}
  {{- $nested := dict }}
  {{- range $key, $value := index . 1 }}
    {{- $path := print (index $ 2) $key }}
    {{- if and (kindIs "map" $value) (not (regexMatch (last $) $path)) }}{{ $_ := set $nested $path $value }}
    {{- else }}{{ $_ := set $into $path $value }}
    {{- end }}
  {{- end }}
  {{- range $path, $map := $nested }}{{ include "argocd.config.flatten" (list $into $map (print $path ".") (last $)) }}{{ end }}
{{- end }}

{{/*
(dict root type name data source labels annotations): prints a Secret that Argo CD finds by its type label.
A release may hold thousands, so this leaves out argocd.emit and reuses the metadata of an earlier one.
*/}}
{{- define "argocd.config.credential" }}
{{- $state := .root.argocd }}
{{- $_ := set (set . "kind" "Secret") "namespace" $state.namespace }}
{{- $id := list .type .labels .annotations | toJson }}
{{- if not (index $state.credentialMetadata $id) }}
  {{- $meta := dict "namespace" $state.namespace "labels" (omit $state.labels) "annotations" .annotations }}
  {{- include "argocd.text.into" (list $meta.labels .labels (dict "argocd.argoproj.io/secret-type" .type)) }}
  {{- include "argocd.emit.text" (list $meta "annotations") }}
  {{- include "argocd.limits.metadata" (list . $meta) }}
  {{- $_ = set $state.credentialMetadata $id (include "argocd.fields" $meta | include "argocd.yaml.escape" | replace "\n" "\n  ") }}
{{- end }}
{{- $data := dict }}
{{- include "argocd.text.into" (list $data .data) }}
{{- include "argocd.limits.name" . }}
{{- include "argocd.limits.data" (list . $data) }}
---
apiVersion: v1
kind: Secret
type: Opaque
metadata:
  name: "{{ .name }}"
  {{- index $state.credentialMetadata $id }}
data:
  {{- range $key, $text := $data }}
  "{{ $key }}": "{{ b64enc $text }}"
  {{- end }}
{{- end }}
