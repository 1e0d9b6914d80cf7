{{- include "argocd.render" (list . "controller" "argocd.controller.dashboard") }}

{{- define "argocd.controller.dashboard" }}
{{- $dashboard := .values.metrics.dashboard }}
{{- if $dashboard.enabled }}
{{- $release := print .argocd.namespace "-" (include "argocd.fullname" .root) }}
apiVersion: v1
kind: ConfigMap
metadata: {{ set (pick $dashboard "namespace" "labels" "annotations") "name" (print .fullname "-dashboard") | toJson }}
data:
  {{- /* Grafana's sidecar puts the files of all releases into one folder. */}}
  {{ print $release "-shards.json" | toJson }}: {{ include "argocd.controller.dashboard.model" (list . $release) | fromYaml | toPrettyJson | toJson }}
{{- end }}
{{- end }}

{{- define "argocd.controller.dashboard.model" }}
uid: argocd-{{ last . | sha256sum | trunc 12 }}
title: {{ printf "Argo CD load by shard (%s)" (last .) | toJson }}
tags: [argocd]
schemaVersion: 39
time: {from: now-6h, to: now}
templating: {list: [{name: datasource, label: Data source, type: datasource, query: prometheus}]}
panels:
  {{- range $i, $panel := include "argocd.controller.queries" (list (first .) "panels.yaml") | fromYamlArray }}
  - id: {{ add1 $i }}
    type: timeseries
    title: {{ toJson .title }}
    gridPos: {w: 8, h: 8, x: {{ mod $i 3 | mul 8 }}, "y": {{ div $i 3 | mul 8 }}}
    datasource: {type: prometheus, uid: "${datasource}"}
    fieldConfig: {defaults: {unit: {{ .unit | default "short" }}, min: 0}}
    targets: [{refId: A, expr: {{ toJson .expr }}, legendFormat: {{ toJson "{{pod}}" }}}]
  {{- end }}
{{- end }}
