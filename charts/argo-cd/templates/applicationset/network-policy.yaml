{{- include "argocd.print" (dict "root" . "objects" (list "applicationSet/networkPolicy")) }}

{{- define "argocd.build.applicationSet.networkPolicy" }}
  {{- if .values.networkPolicy.create }}
    {{- $rules := include "argocd.applicationSet.ingressRules" . }}
    {{- $manifest := include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
    {{- include "argocd.object" (dict "component" . "target" "networkPolicy" "manifest" $manifest) }}
  {{- end }}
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
