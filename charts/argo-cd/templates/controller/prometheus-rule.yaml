{{- include "argocd.render" (list . "controller" "argocd.controller.prometheusRule") }}

{{- define "argocd.controller.prometheusRule" }}
{{- $rules := .values.metrics.rules }}
{{- with and .values.metrics.enabled $rules.enabled (include "argocd.monitoringAPI" (list .root "controller.metrics.rules")) }}
apiVersion: {{ toJson . }}
kind: PrometheusRule
metadata:
  {{- include "argocd.monitoring.metadata" $rules | nindent 2 }}
spec:
  groups:
    - {name: argocd, rules: {{ toJson $rules.spec }}}
{{- end }}
{{- end }}
