{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- if and $applicationSet.enabled $applicationSet.values.networkPolicy.create }}
  {{- $rules := include "argocd.applicationSet.ingressRules" $applicationSet }}
  {{- $manifest := include "argocd.networkPolicy.withRules" (dict "component" $applicationSet "rules" $rules) }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "networkPolicy" "manifest" $manifest) }}
{{- end }}

{{- define "argocd.applicationSet.ingressRules" }}
{{- $isExposed := or .values.ingress.enabled .values.httproute.enabled
  (eq .values.service.type "NodePort" "LoadBalancer") }}
{{- /* Existing releases with metrics or default-deny have the webhook closed unless they expose it, and stay so. */}}
{{- $isClosed := or .values.metrics.enabled .argocd.values.global.networkPolicy.defaultDenyIngress }}
{{- if or $isExposed (not $isClosed) }}
- ports:
    - port: {{ toJson .ports.webhook }}
{{- end }}
{{- include "argocd.networkPolicy.metricsRule" . }}
{{- end }}
