{{/*
(dict argocd key type name data labels annotations): prints a Secret that Argo CD finds by its type label.
A release may hold thousands, so this leaves out argocd.emit and reuses the metadata of an earlier one.
*/}}
{{- define "argocd.config.credential" }}
{{- $_ := set (set . "kind" "Secret") "namespace" .argocd.namespace }}
{{- $id := list .type .labels .annotations | toJson }}
{{- if not (index .argocd.credentialMetadata $id) }}
  {{- $meta := dict "namespace" .namespace "labels" (omit .argocd.labels) "annotations" .annotations }}
  {{- include "argocd.text.into" (list $meta.labels .labels (dict "argocd.argoproj.io/secret-type" .type)) }}
  {{- include "argocd.limits.metadata" (list . $meta) }}
  {{- $_ = set .argocd.credentialMetadata $id (include "argocd.fields" $meta | include "argocd.yaml.escape" | replace "\n" "\n  ") }}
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
  {{- index .argocd.credentialMetadata $id }}
data:
  {{- range $key, $text := $data }}
  "{{ $key }}": "{{ b64enc $text }}"
  {{- end }}
{{- end }}
