{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.ingress") }}

{{- define "argocd.applicationSet.ingress" }}
  {{- include "argocd.ingress" (dict "component" . "values" .values.ingress "host" .argocd.values.global.domain "port" .values.service.port) }}
{{- end }}
