{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.ingress") }}

{{- define "argocd.applicationSet.ingress" }}
  {{- if .values.ingress.enabled }}
    {{- include "argocd.ingress" (dict "component" . "values" .values.ingress "secretName" "argocd-applicationset-controller-tls"
      "host" .root.argocd.values.global.domain "port" .values.service.port) }}
  {{- end }}
{{- end }}
