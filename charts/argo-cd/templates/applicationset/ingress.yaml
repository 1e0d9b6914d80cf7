{{- include "argocd.print" (dict "root" . "objects" (list "applicationSet/ingress")) }}

{{- define "argocd.build.applicationSet.ingress" }}
  {{- if .values.ingress.enabled }}
    {{- $manifest := include "argocd.ingress" (dict "component" . "values" .values.ingress
      "host" .argocd.values.global.domain "port" .values.service.port) }}
    {{- include "argocd.object" (dict "component" . "target" "ingress" "manifest" $manifest) }}
  {{- end }}
{{- end }}
