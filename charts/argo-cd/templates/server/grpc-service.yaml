{{- include "argocd.print" (dict "root" . "objects" (list "server/grpcService")) }}

{{- define "argocd.build.server.grpcService" }}
  {{- $grpc := .values.ingressGrpc }}
  {{- if or (include "argocd.server.hasALB" .) (and $grpc.enabled $grpc.serviceAnnotations) }}
    {{- include "argocd.object" (dict "component" . "target" "grpcService"
      "manifest" (include "argocd.server.grpcService" .)) }}
  {{- end }}
{{- end }}

{{- /* An ALB, like Traefik, speaks one protocol to a Service, so gRPC calls get a Service of their own. */}}
{{- define "argocd.server.grpcService" }}
{{- $aws := .values.ingress.aws }}
{{- $service := .values.service }}
{{- $name := print .values.name "-grpc" }}
{{- $hasALB := include "argocd.server.hasALB" . }}
{{- $annotations := list .values.ingressGrpc.serviceAnnotations }}
{{- if $hasALB }}
  {{- $protocol := dict "alb.ingress.kubernetes.io/backend-protocol-version" $aws.backendProtocolVersion }}
  {{- $annotations = concat (list $protocol $aws.serviceAnnotations) $annotations }}
{{- end }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "argocd.server.grpcServiceName" . | toJson }}
  labels: {{ include "argocd.selectorLabels" (dict "context" .root "component" $name "name" $name) }}
  annotations: {{ include "argocd.text.map" $annotations }}
spec:
  type: {{ ternary "ClusterIP" $aws.serviceType (empty $hasALB) | toJson }}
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
