{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.networkPolicy") }}

{{- define "argocd.applicationSet.networkPolicy" }}
  {{- $webhook := dict "ports" (list (dict "port" "webhook")) }}
  {{- include "argocd.networkPolicy.with" (list . $webhook (include "argocd.networkPolicy.metricsRule" . | fromJson)) }}
{{- end }}
