{{- include "argocd.print" (dict "root" . "objects" (list "controller/prometheusRule")) }}

{{- define "argocd.build.controller.prometheusRule" }}
  {{- $metrics := .values.metrics }}
  {{- if and $metrics.enabled $metrics.rules.enabled .argocd.monitoringAPI }}
    {{- include "argocd.object" (dict "component" . "target" "prometheusRule"
      "manifest" (include "argocd.controller.prometheusRule" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.controller.prometheusRule" }}
{{- $rules := .values.metrics.rules }}
apiVersion: {{ toJson .argocd.monitoringAPI }}
kind: PrometheusRule
metadata:
  {{- include "argocd.prometheusOperatorMetadata" $rules | nindent 2 }}
spec:
  groups:
    {{- if or $rules.spec (not $rules.defaults) }}
    - name: argocd
      rules: {{ toJson $rules.spec }}
    {{- end }}
    {{- if $rules.defaults }}
    - name: argocd-defaults
      rules:
        {{- include "argocd.controller.queries" (dict "controller" . "file" "alerts.yaml") | nindent 8 }}
        {{- if .values.standby }}
        {{- include "argocd.controller.queries" (dict "controller" . "file" "standby-alerts.yaml") | nindent 8 }}
        {{- end }}
    {{- end }}
    {{- if .argocd.components.backup.enabled }}
    - name: argocd-backup
      rules:
        {{- include "argocd.backup.alert" .argocd.components.backup | nindent 8 }}
    {{- end }}
{{- end }}
