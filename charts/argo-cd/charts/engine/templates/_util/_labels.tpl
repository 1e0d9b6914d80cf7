{{/* Both take (dict context [component] [name]), as their public twins do, and give JSON. */}}

{{- define "argocd.selectorLabels" }}
  {{- $labels := dict "app.kubernetes.io/instance" .context.Release.Name }}
  {{- with .name }}
    {{- $_ := set $labels "app.kubernetes.io/name" (print (include "argocd.name" $.context) "-" .) }}
  {{- end }}
  {{- with .component }}
    {{- $_ := set $labels "app.kubernetes.io/component" . }}
  {{- end }}
  {{- toJson $labels }}
{{- end }}

{{- define "argocd.labels" }}
  {{- $tag := include "argocd.defaultTag" .context }}
  {{- $version := regexReplaceAll "[^-A-Za-z0-9_.]" $tag "-" | trunc 63 | trimAll "-_." }}
  {{- $standard := dict
    "helm.sh/chart" (include "argocd.chart" .context)
    "app.kubernetes.io/managed-by" .context.Release.Service
    "app.kubernetes.io/part-of" "argocd"
    "app.kubernetes.io/version" $version }}
  {{- $selector := include "argocd.selectorLabels" . | fromJson }}
  {{- $values := (.context.argocd).values | default .context.Values }}
  {{- include "argocd.text.map" (list $standard $selector ($values.global).additionalLabels) }}
{{- end }}

{{/*
The annotations, in one line, of an object that neither Helm nor Argo CD is to delete. Without the last, it would leave
the Application OutOfSync for good when it leaves the values.
*/}}
{{- define "argocd.keepAnnotations" }}
  {{- toJson (dict
    "helm.sh/resource-policy" "keep"
    "argocd.argoproj.io/sync-options" "Delete=false,Prune=false"
    "argocd.argoproj.io/compare-options" "IgnoreExtraneous") }}
{{- end }}
