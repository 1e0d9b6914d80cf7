{{- include "argocd.print" (dict "root" . "objects" (list "controller/dashboard")) }}

{{- define "argocd.build.controller.dashboard" }}
  {{- if .values.metrics.dashboard.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "dashboard"
      "manifest" (include "argocd.controller.dashboard" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.controller.dashboard" }}
{{- $dashboard := .values.metrics.dashboard }}
{{- $release := print .argocd.namespace "-" (include "argocd.fullname" .root) }}
{{- $model := include "argocd.controller.dashboard.model" (dict "controller" . "release" $release) | fromYaml }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print .fullname "-dashboard" | toJson }}
  namespace: {{ toJson $dashboard.namespace }}
  labels: {{ toJson $dashboard.labels }}
  annotations: {{ toJson $dashboard.annotations }}
data:
  {{- /* Grafana's sidecar puts the files of all releases into one folder. */}}
  {{- /* As an escape, the dollar of Grafana's variables is safe from envsubst and Flux. */}}
  {{ print $release "-shards.json" | toJson }}: {{ toPrettyJson $model | replace "$" `\u0024` | toJson }}
{{- end }}

{{- /* (dict controller release) */}}
{{- define "argocd.controller.dashboard.model" }}
{{- $panels := include "argocd.controller.queries" (dict "controller" .controller "file" "panels.yaml") }}
uid: argocd-{{ sha256sum .release | trunc 12 }}
title: {{ printf "Argo CD load by shard (%s)" .release | toJson }}
tags: [argocd]
schemaVersion: 39
time: {from: now-6h, to: now}
templating:
  list:
    - {name: datasource, label: Data source, type: datasource, query: prometheus}
panels:
  {{- range $place, $panel := fromYamlArray $panels }}
  - id: {{ add1 $place }}
    type: timeseries
    title: {{ toJson $panel.title }}
    gridPos: {w: 8, h: 8, x: {{ mod $place 3 | mul 8 }}, "y": {{ div $place 3 | mul 8 }}}
    datasource: {type: prometheus, uid: "${datasource}"}
    fieldConfig:
      defaults: {unit: {{ $panel.unit | default "short" }}, min: 0}
    targets:
      - refId: A
        expr: {{ toJson $panel.expr }}
        legendFormat: {{ toJson "{{pod}}" }}
  {{- end }}
{{- end }}
