{{- include "argocd.render" (list . "server" "argocd.server.route") }}

{{- define "argocd.server.route" }}
{{- with .values.route }}
{{- if .enabled }}
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  annotations: {{ toJson .annotations }}
spec:
  {{- include "argocd.fields" (dict "host" (.hostname | default $.root.argocd.values.global.domain)) | indent 2 }}
  to: {kind: Service, name: {{ toJson $.fullname }}, weight: 100}
  port: {targetPort: {{ toJson $.values.service.servicePortHttpsName }}}
  tls:
    {{- include "argocd.fields" (dict "termination" .termination_type "insecureEdgeTerminationPolicy" .termination_policy) | indent 4 }}
  wildcardPolicy: None
{{- end }}
{{- end }}
{{- end }}
