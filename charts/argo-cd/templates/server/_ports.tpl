{{/* Not empty if configs.params has the server speak plain HTTP. Only this moves routes to other ports: existing files rely on that. */}}
{{- define "argocd.server.insecure" }}{{ if eq (get .argocd.params "server.insecure" | lower) "true" }}true{{ end }}{{ end }}

{{/* Not empty if the server does speak plain HTTP, which a flag or a variable may decide too. */}}
{{- define "argocd.server.plainHTTP" }}
  {{- if eq (include "argocd.setting.switch" (list . "--insecure" "ARGOCD_SERVER_INSECURE") | default (include "argocd.server.insecure" .)) "true" }}true{{ end }}
{{- end }}

{{/* The Service port that a proxy in front of the server should use. */}}
{{- define "argocd.server.proxiedPort" }}
  {{- ternary .values.service.servicePortHttps .values.service.servicePortHttp (empty (include "argocd.server.insecure" .)) | toJson }}
{{- end }}

{{/* The h2c port, if there is one: gRPC without TLS needs a port that says so. */}}
{{- define "argocd.server.http2Port" }}{{ with and (include "argocd.server.plainHTTP" .) .values.service.servicePortHttp2 }}{{ toJson . }}{{ end }}{{ end }}

{{/* The host that the server's Ingress answers to, before templating. */}}
{{- define "argocd.server.host" }}{{ .values.ingress.hostname | default .argocd.values.global.domain | default "" }}{{ end }}
