{{/* Takes the root context. Only the metadata of a CRD depends on the values, so only that is built. */}}
{{- define "argocd.build.crds" }}
  {{- $crds := .argocd.values.crds }}
  {{- range $plural := and $crds.install (list "applications" "applicationsets" "appprojects") | default list }}
    {{- $name := print $plural ".argoproj.io" }}
    {{- $labels := dict "app.kubernetes.io/name" $name "app.kubernetes.io/part-of" "argocd" }}
    {{- $annotations := ternary (dict "helm.sh/resource-policy" "keep") dict $crds.keep }}
    {{- include "argocd.text.copy" (dict "into" $labels "maps" (list $crds.additionalLabels)) }}
    {{- include "argocd.text.copy" (dict "into" $annotations "maps" (list $crds.annotations)) }}
    {{- $meta := dict "name" $name "labels" $labels "annotations" $annotations }}
    {{- include "argocd.finishMetadata" $meta }}
    {{- include "argocd.keep" (dict "root" $ "key" "crds" "id" (print "crds/" $name)
      "object" (dict "apiVersion" "apiextensions.k8s.io/v1" "kind" "CustomResourceDefinition" "metadata" $meta)) }}
  {{- end }}
{{- end }}
