{{- include "argocd.render" (list . "server" "argocd.server.route") }}

{{- define "argocd.server.route" }}
apiVersion: route.openshift.io/v1
kind: Route
spec:
  {{- include "argocd.fields" (dict "host" (.values.route.hostname | default .argocd.values.global.domain)) | indent 2 }}
  to: {kind: Service, name: {{ toJson .fullname }}, weight: 100}
  port: {targetPort: {{ toJson .values.service.servicePortHttpsName }}}
  tls:
    {{- include "argocd.fields" (dict "termination" .values.route.termination_type "insecureEdgeTerminationPolicy" .values.route.termination_policy) | indent 4 }}
  wildcardPolicy: None
{{- end }}
