{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.networkPolicy") }}

{{- define "argocd.applicationSet.networkPolicy" }}
  {{- $rules := list (include "argocd.networkPolicy.metricsRule" . | fromJson) }}
  {{- $exposed := or .values.ingress.enabled .values.httproute.enabled (ne .values.service.type "ClusterIP") }}
  {{- /* Existing releases with metrics or default-deny have the webhook closed unless they expose it, and stay so. */}}
  {{- if or $exposed (not (or .values.metrics.enabled .argocd.values.global.networkPolicy.defaultDenyIngress)) }}
    {{- $rules = prepend $rules (dict "ports" (list (dict "port" "webhook"))) }}
  {{- end }}
  {{- include "argocd.networkPolicy.with" (prepend $rules .) }}
{{- end }}
