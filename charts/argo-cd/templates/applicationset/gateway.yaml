{{- include "argocd.init" . }}
{{- $applicationSet := .argocd.components.applicationSet }}
{{- $values := $applicationSet.values }}
{{- if and $applicationSet.enabled $values.httproute.enabled }}
  {{- $manifest := include "argocd.httpRoute" (dict "component" $applicationSet "port" $values.service.port) }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "httproute" "manifest" $manifest) }}
{{- end }}
{{- if and $applicationSet.enabled $values.listenerset.enabled }}
  {{- include "argocd.object" (dict "component" $applicationSet "target" "listenerset"
    "manifest" (include "argocd.listenerSet" $applicationSet)) }}
{{- end }}
