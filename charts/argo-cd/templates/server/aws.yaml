{{- include "argocd.render" (list . "server" "argocd.server.grpcService") }}

{{- /* An ALB speaks one protocol to a target group, so gRPC calls get a Service of their own. */}}
{{- define "argocd.server.grpcService" }}
{{- if and .values.ingress.enabled (eq .values.ingress.controller "aws") }}
{{- $aws := .values.ingress.aws }}
{{- $service := .values.service }}
{{- $name := print .values.name "-grpc" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "argocd.server.grpcService.name" . | toJson }}
  labels: {{ include "argocd.selectorLabels" (dict "context" .root "component" $name "name" $name) }}
  annotations: {{ include "argocd.text.map" (list (dict "alb.ingress.kubernetes.io/backend-protocol-version" $aws.backendProtocolVersion) $aws.serviceAnnotations) }}
spec:
  type: {{ toJson $aws.serviceType }}
  {{- include "argocd.service.spec" . | nindent 2 }}
  ports:
    - {name: {{ toJson $service.servicePortHttpName }}, port: {{ toJson $service.servicePortHttp }}, targetPort: {{ toJson .values.containerPorts.server }}}
    - {name: {{ toJson $service.servicePortHttpsName }}, port: {{ toJson $service.servicePortHttps }}, targetPort: {{ toJson .values.containerPorts.server }}}
{{- end }}
{{- end }}

{{- /* Short enough to follow "conditions." in the name of an annotation. */}}
{{- define "argocd.server.grpcService.name" }}{{ include "argocd.name.fit" (list .fullname "-grpc" 52) }}{{ end }}

{{- /* Takes the arguments of argocd.ingress, and sends gRPC calls to that Service. */}}
{{- define "argocd.server.aws.adapt" }}
  {{- $service := include "argocd.server.grpcService.name" .component }}
  {{- $condition := `[{"field":"http-header","httpHeaderConfig":{"httpHeaderName": "Content-Type", "values":["application/grpc"]}}]` }}
  {{- $_ := set . "firstService" $service }}
  {{- $_ := set . "annotations" (dict (print "alb.ingress.kubernetes.io/conditions." $service) (print $condition "\n")) }}
{{- end }}
