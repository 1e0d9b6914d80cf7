{{- include "argocd.render" (list . "server" "argocd.server.ingress" "argocd.server.ingressGrpc") }}

{{- define "argocd.server.ingress" }}
  {{- $values := .values.ingress }}
  {{- if $values.enabled }}
    {{- $ingress := dict "component" . "values" $values "templatedMetadata" true "secretName" "argocd-server-tls"
      "host" (include "argocd.server.host" .) "port" (include "argocd.server.proxiedPort" . | int) }}
    {{- if eq $values.controller "aws" }}
      {{- include "argocd.server.aws.adapt" $ingress }}
    {{- else if eq $values.controller "gke" }}
      {{- include "argocd.server.gke.adapt" $ingress }}
    {{- else }}
      {{- $_ := set $ingress "tlsForExtraHosts" true }}
    {{- end }}
    {{- include "argocd.ingress" $ingress }}
  {{- end }}
{{- end }}

{{- define "argocd.server.ingressGrpc" }}
  {{- if .values.ingressGrpc.enabled }}
    {{- $host := include "argocd.server.host" . }}
    {{- include "argocd.ingress" (dict "component" . "values" .values.ingressGrpc "name" (print .fullname "-grpc") "secretName" "argocd-server-grpc-tls"
      "host" (and $host (print "grpc." $host)) "port" .values.service.servicePortHttps) }}
  {{- end }}
{{- end }}
