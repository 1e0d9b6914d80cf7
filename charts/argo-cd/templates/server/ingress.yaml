{{- include "argocd.render" (list . "server" "argocd.server.ingress" "argocd.server.ingressGrpc") }}

{{- define "argocd.server.ingress" }}
  {{- $values := .values.ingress }}
  {{- /* Only this Ingress has templated labels and annotations. */}}
  {{- range $field, $map := include "argocd.tpl" (list .root (pick $values "labels" "annotations")) | fromJson }}{{ $_ := set $values $field $map }}{{ end }}
  {{- $ingress := dict "component" . "values" $values "host" (include "argocd.server.host" .) "port" (include "argocd.server.proxiedPort" . | int)
    "tlsForExtraHosts" (eq $values.controller "generic") }}
  {{- if eq $values.controller "aws" }}{{ include "argocd.server.aws.adapt" $ingress }}{{ end }}
  {{- if eq $values.controller "gke" }}{{ include "argocd.server.gke.adapt" $ingress }}{{ end }}
  {{- include "argocd.ingress" $ingress }}
{{- end }}

{{- define "argocd.server.ingressGrpc" }}
  {{- $host := include "argocd.server.host" . }}
  {{- include "argocd.ingress" (dict "component" . "values" .values.ingressGrpc "name" (print .fullname "-grpc") "secretName" "argocd-server-grpc-tls"
    "host" (and $host (print "grpc." $host)) "port" .values.service.servicePortHttps) }}
{{- end }}
