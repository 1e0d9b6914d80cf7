{{/* Not empty if the server speaks plain HTTP. */}}
{{- define "argocd.server.insecure" }}
  {{- if eq (get .root.argocd.params "server.insecure" | lower) "true" }}true{{ end }}
{{- end }}

{{/* The Service port that a proxy in front of the server should use. */}}
{{- define "argocd.server.proxiedPort" }}
  {{- ternary .values.service.servicePortHttps .values.service.servicePortHttp (empty (include "argocd.server.insecure" .)) | toJson }}
{{- end }}

{{/* The h2c port, if there is one: gRPC without TLS needs a port that says so. */}}
{{- define "argocd.server.http2Port" }}
  {{- with and (include "argocd.server.insecure" .) .values.service.servicePortHttp2 }}{{ toJson . }}{{ end }}
{{- end }}

{{/* The host that the server's Ingress answers to, before templating. */}}
{{- define "argocd.server.host" }}
  {{- .values.ingress.hostname | default .root.argocd.values.global.domain | default "" }}
{{- end }}
