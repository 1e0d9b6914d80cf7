{{/* Both take (dict "context" $ "component" C "name" N), where C and N are optional, and give JSON. */}}

{{- define "argocd.selectorLabels" }}
  {{- $labels := dict "app.kubernetes.io/instance" .context.Release.Name }}
  {{- with .name }}{{ $_ := set $labels "app.kubernetes.io/name" (print (include "argocd.name" $.context) "-" .) }}{{ end }}
  {{- with .component }}{{ $_ := set $labels "app.kubernetes.io/component" . }}{{ end }}
  {{- toJson $labels }}
{{- end }}

{{- define "argocd.labels" }}
  {{- $version := regexReplaceAll "[^-A-Za-z0-9_.]" (include "argocd.defaultTag" .context) "-" | trunc 63 | trimAll "-_." }}
  {{- $standard := dict
    "helm.sh/chart" (include "argocd.chart" .context)
    "app.kubernetes.io/managed-by" .context.Release.Service
    "app.kubernetes.io/part-of" "argocd"
    "app.kubernetes.io/version" $version }}
  {{- $additional := ((.context.argocd).values | default .context.Values).global | default dict }}
  {{- include "argocd.text.map" (list $standard (include "argocd.selectorLabels" . | fromJson) $additional.additionalLabels) }}
{{- end }}
