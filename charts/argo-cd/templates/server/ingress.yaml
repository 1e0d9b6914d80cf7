{{- include "argocd.print" (dict "root" . "objects" (list "server/ingress" "server/ingressGrpc")) }}

{{- define "argocd.build.server.ingress" }}
  {{- if .values.ingress.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "ingress"
      "manifest" (include "argocd.server.ingress" .)) }}
  {{- end }}
  {{- if .values.ingressGrpc.enabled }}
    {{- include "argocd.object" (dict "component" . "target" "ingressGrpc"
      "manifest" (include "argocd.server.ingressGrpc" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.server.ingress" }}
  {{- /* Only this Ingress has templated labels and annotations. */}}
  {{- $metadata := pick .values.ingress "labels" "annotations" }}
  {{- $expanded := include "argocd.expand" (dict "root" .root "value" $metadata) | fromJson }}
  {{- $values := omit .values.ingress "labels" "annotations" }}
  {{- $_ := set $values "labels" $expanded.labels }}
  {{- $_ := set $values "annotations" (include "argocd.text.annotations" $expanded.annotations | fromJson) }}

  {{- $ingress := dict "component" . "values" $values
    "host" (include "argocd.server.host" .)
    "port" (get .values.service (include "argocd.server.proxiedPortKey" .))
    "tlsForExtraHosts" (eq $values.controller "generic") }}
  {{- if eq $values.controller "aws" }}
    {{- $_ := set $ingress "annotations" (include "argocd.server.awsAnnotations" . | fromYaml) }}
    {{- $_ := set $ingress "firstService" (include "argocd.server.grpcServiceName" .) }}
  {{- else if eq $values.controller "gke" }}
    {{- $_ := set $ingress "annotations" (include "argocd.server.gkeAnnotations" . | fromYaml) }}
    {{- $_ := unset $values "ingressClassName" }}
  {{- end }}
  {{- include "argocd.ingress" $ingress }}
{{- end }}

{{- define "argocd.server.ingressGrpc" }}
  {{- $host := include "argocd.server.host" . }}
  {{- include "argocd.ingress" (dict "component" . "values" .values.ingressGrpc
    "name" (print .fullname "-grpc")
    "host" (and $host (print "grpc." $host))
    "service" (and .values.ingressGrpc.serviceAnnotations (include "argocd.server.grpcServiceName" .))
    "port" .values.service.servicePortHttps
    "secretName" "argocd-server-grpc-tls") }}
{{- end }}
