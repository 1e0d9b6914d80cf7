{{- include "argocd.print" (dict "root" . "objects" (list "applicationSet/httproute" "applicationSet/listenerset")) }}

{{- define "argocd.build.applicationSet.gateway" }}
  {{- $values := .values }}
  {{- if $values.httproute.enabled }}
    {{- $manifest := include "argocd.httpRoute" (dict "component" . "port" $values.service.port) }}
    {{- include "argocd.object" (dict "component" . "target" "httproute" "manifest" $manifest) }}
  {{- end }}
  {{- if $values.listenerset.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "listenerset"
      "manifest" (include "argocd.listenerSet" .)) }}
  {{- end }}
{{- end }}
