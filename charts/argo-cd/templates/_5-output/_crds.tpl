{{/* (dict root name): a CRD's metadata. The rest is plain text, as parsing it would take most of a render. */}}
{{- define "argocd.crd.metadata" }}
  {{- $crds := .root.argocd.values.crds }}
  {{- $labels := dict "app.kubernetes.io/name" .name "app.kubernetes.io/part-of" "argocd" }}
  {{- $annotations := ternary (dict "helm.sh/resource-policy" "keep") dict $crds.keep }}
  {{- include "argocd.text.copy" (dict "into" $labels "maps" (list $crds.additionalLabels)) }}
  {{- include "argocd.text.copy" (dict "into" $annotations "maps" (list $crds.annotations)) }}
  {{- $meta := dict "name" .name "labels" $labels "annotations" $annotations }}
  {{- $subject := dict "root" .root "key" "crds" "kind" "CustomResourceDefinition" "name" .name }}
  {{- include "argocd.finishMetadata" (dict "subject" $subject "metadata" $meta) }}
  {{- include "argocd.yaml" $meta }}
{{- end }}
