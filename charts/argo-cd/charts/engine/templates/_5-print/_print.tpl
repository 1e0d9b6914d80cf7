{{/* Stage 5. (dict root objects): prints the items that have those ids, of which each may have any number. */}}
{{- define "argocd.print" }}
  {{- include "argocd.init" .root }}
  {{- range $id := .objects }}
    {{- range get $.root.argocd.built.byID $id | default dict }}
---
{{ if .object }}{{ include "argocd.document" .object }}{{ else }}{{ .text }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* An object as YAML, which starts with what it is. */}}
{{- define "argocd.document" }}
  {{- include "argocd.yaml" (pick . "apiVersion" "kind" "metadata") }}
  {{- with omit . "apiVersion" "kind" "metadata" }}
{{ include "argocd.yaml" . }}
  {{- end }}
{{- end }}

{{/* (dict root name): a CRD's metadata. The rest is plain text, as parsing it would take most of a render. */}}
{{- define "argocd.crd.metadata" }}
  {{- range get .root.argocd.built.byID (print "crds/" .name) }}{{ include "argocd.yaml" .object.metadata }}{{ end }}
{{- end }}
