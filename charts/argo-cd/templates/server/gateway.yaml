{{- include "argocd.print" (dict "root" . "objects" (list
  "server/httproute" "server/grpcroute" "server/backendTLSPolicy" "server/listenerset")) }}

{{- define "argocd.build.server.gateway" }}
  {{- if .values.httproute.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "httproute"
      "manifest" (include "argocd.server.httpRoute" .)) }}
  {{- end }}
  {{- if .values.grpcroute.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "grpcroute"
      "manifest" (include "argocd.server.grpcRoute" .)) }}
  {{- end }}
  {{- if .values.backendTLSPolicy.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "backendTLSPolicy"
      "manifest" (include "argocd.server.backendTLSPolicy" .)) }}
  {{- end }}
  {{- if .values.listenerset.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "listenerset"
      "manifest" (include "argocd.listenerSet" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.server.httpRoute" }}
  {{- $port := get .values.service (include "argocd.server.proxiedPortKey" .) }}
  {{- include "argocd.httpRoute" (dict "component" . "port" $port) }}
{{- end }}

{{- define "argocd.server.grpcRoute" }}
  {{- $port := get .values.service (include "argocd.server.proxiedPortKey" .) }}
  {{- if include "argocd.server.hasHttp2Port" . }}{{ $port = .values.service.servicePortHttp2 }}{{ end }}
  {{- include "argocd.gatewayRoute" (dict "component" . "values" .values.grpcroute "kind" "GRPCRoute"
    "name" (print .fullname "-grpc") "port" $port) }}
{{- end }}

{{- define "argocd.server.backendTLSPolicy" }}
{{- $policy := .values.backendTLSPolicy }}
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata: {{ pick $policy "labels" "annotations" | toJson }}
spec:
  {{- if $policy.targetRefs }}
  targetRefs: {{ toJson $policy.targetRefs }}
  {{- else }}
  targetRefs:
    - group: ""
      kind: Service
      name: {{ toJson .fullname }}
  {{- end }}
  validation: {{ toJson $policy.validation }}
{{- end }}
