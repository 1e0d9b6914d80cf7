{{- include "argocd.render" (list . "controller" "argocd.controller.prometheusRule") }}

{{- define "argocd.controller.prometheusRule" }}
{{- $rules := .values.metrics.rules }}
{{- with and .values.metrics.enabled $rules.enabled (include "argocd.monitoringAPI" (list .root "controller.metrics.rules")) }}
apiVersion: {{ toJson . }}
kind: PrometheusRule
metadata: {{ include "argocd.monitoring.metadata" $rules }}
spec:
  groups:
    {{- if or $rules.spec (not $rules.defaults) }}
    - {name: argocd, rules: {{ toJson $rules.spec }}}
    {{- end }}
    {{- if $rules.defaults }}
    - {name: argocd-defaults, rules: {{ include "argocd.controller.queries" (list $ "alerts.yaml") | fromYamlArray | toJson }}}
    {{- end }}
{{- end }}
{{- end }}
