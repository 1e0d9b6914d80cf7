{{/* Takes the server. Not empty if its Ingress is for an Application Load Balancer. */}}
{{- define "argocd.server.hasALB" }}
  {{- if and .values.ingress.enabled (eq .values.ingress.controller "aws") }}true{{ end }}
{{- end }}

{{/* The Ingress's annotation that has an ALB send gRPC calls to their own Service. */}}
{{- define "argocd.server.awsAnnotations" }}
alb.ingress.kubernetes.io/conditions.{{ include "argocd.server.grpcServiceName" . }}: |
  [{"field":"http-header","httpHeaderConfig":{"httpHeaderName": "Content-Type", "values":["application/grpc"]}}]
{{ end }}
