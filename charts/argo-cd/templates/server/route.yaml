{{- include "argocd.print" (dict "root" . "objects" (list "server/route")) }}

{{- define "argocd.build.server.route" }}
  {{- if .values.route.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "route" "manifest" (include "argocd.server.route" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.server.route" }}
{{- $route := .values.route }}
apiVersion: route.openshift.io/v1
kind: Route
metadata: {{ pick $route "labels" "annotations" | toJson }}
spec:
  {{- with $route.hostname | default .argocd.values.global.domain }}
  host: {{ toJson . }}
  {{- end }}
  to:
    kind: Service
    name: {{ toJson .fullname }}
    weight: 100
  port:
    targetPort: {{ toJson .values.service.servicePortHttpsName }}
  tls:
    {{- include "argocd.optionalFields" (dict
      "termination" $route.termination_type
      "insecureEdgeTerminationPolicy" $route.termination_policy) | nindent 4 }}
  wildcardPolicy: None
{{- end }}
