{{/* (list $ name): a CRD's metadata, as JSON. */}}
{{- define "argocd.crd.metadata" }}
  {{- $crds := (first .).argocd.values.crds }}
  {{- $meta := dict "name" (last .) "labels" (dict "app.kubernetes.io/name" (last .) "app.kubernetes.io/part-of" "argocd") "annotations" dict }}
  {{- include "argocd.text.into" (list $meta.labels $crds.additionalLabels) }}
  {{- include "argocd.text.into" (list $meta.annotations (ternary (dict "helm.sh/resource-policy" "keep") dict $crds.keep) $crds.annotations) }}
  {{- include "argocd.limits.metadata" (list (dict "argocd" (first .).argocd "key" "crds" "kind" "CustomResourceDefinition" "name" (last .)) $meta) }}
  {{- toJson $meta | include "argocd.yaml.escape" }}
{{- end }}
