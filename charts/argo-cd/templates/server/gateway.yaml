{{- include "argocd.render" (list . "server" "argocd.server.httproute" "argocd.server.grpcroute" "argocd.server.backendTLSPolicy" "argocd.listenerset") }}

{{- define "argocd.server.httproute" }}{{ include "argocd.gateway.httpRoute" (list . (include "argocd.server.proxiedPort" . | int)) }}{{ end }}

{{- define "argocd.server.grpcroute" }}
  {{- $port := include "argocd.server.http2Port" . | default (include "argocd.server.proxiedPort" .) | int }}
  {{- include "argocd.gateway.route" (dict "component" . "values" .values.grpcroute "kind" "GRPCRoute" "name" (print .fullname "-grpc")
    "backend" (dict "name" .fullname "port" $port "weight" 1)) }}
{{- end }}

{{- define "argocd.server.backendTLSPolicy" }}
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
spec:
  targetRefs: {{ .values.backendTLSPolicy.targetRefs | default (list (dict "group" "" "kind" "Service" "name" .fullname)) | toJson }}
  validation: {{ toJson .values.backendTLSPolicy.validation }}
{{- end }}
