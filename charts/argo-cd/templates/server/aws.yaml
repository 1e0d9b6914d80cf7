{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.ingress.enabled (eq $server.values.ingress.controller "aws") }}
  {{- include "argocd.object" (dict "component" $server "target" "grpcService"
    "manifest" (include "argocd.server.grpcService" $server)) }}
{{- end }}

{{- /* An ALB speaks one protocol to a target group, so gRPC calls get a Service of their own. */}}
{{- define "argocd.server.grpcService" }}
{{- $aws := .values.ingress.aws }}
{{- $service := .values.service }}
{{- $name := print .values.name "-grpc" }}
{{- $protocol := dict "alb.ingress.kubernetes.io/backend-protocol-version" $aws.backendProtocolVersion }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "argocd.server.grpcServiceName" . | toJson }}
  labels: {{ include "argocd.selectorLabels" (dict "context" .root "component" $name "name" $name) }}
  annotations: {{ include "argocd.text.map" (list $protocol $aws.serviceAnnotations) }}
spec:
  type: {{ toJson $aws.serviceType }}
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - name: {{ toJson $service.servicePortHttpName }}
      port: {{ toJson $service.servicePortHttp }}
      targetPort: {{ toJson .values.containerPorts.server }}
    - name: {{ toJson $service.servicePortHttpsName }}
      port: {{ toJson $service.servicePortHttps }}
      targetPort: {{ toJson .values.containerPorts.server }}
{{- end }}

{{- /* Short enough to follow "conditions." in the name of an annotation. */}}
{{- define "argocd.server.grpcServiceName" }}
  {{- include "argocd.fitName" (dict "base" .fullname "suffix" "-grpc" "limit" 52) }}
{{- end }}

{{- /* The Ingress's annotation that sends gRPC calls to that Service. */}}
{{- define "argocd.server.awsAnnotations" }}
alb.ingress.kubernetes.io/conditions.{{ include "argocd.server.grpcServiceName" . }}: |
  [{"field":"http-header","httpHeaderConfig":{"httpHeaderName": "Content-Type", "values":["application/grpc"]}}]
{{ end }}
