{{/* Each takes the server. */}}

{{/* Not empty if configs.params turns TLS off. Only this moves routes to other ports: existing files rely on that. */}}
{{- define "argocd.server.isInsecureByParam" }}
  {{- if eq (get .argocd.params "server.insecure" | lower) "true" }}true{{ end }}
{{- end }}

{{/* Not empty if the server does speak plain HTTP, which a flag or a variable may decide too. */}}
{{- define "argocd.server.speaksPlainHTTP" }}
  {{- $setting := dict "component" . "flag" "--insecure" "variable" "ARGOCD_SERVER_INSECURE" }}
  {{- $switch := include "argocd.setting.switch" $setting | default (include "argocd.server.isInsecureByParam" .) }}
  {{- if eq $switch "true" }}true{{ end }}
{{- end }}

{{/* The key in server.service of the port that a proxy in front of the server should use. */}}
{{- define "argocd.server.proxiedPortKey" }}
  {{- if include "argocd.server.isInsecureByParam" . }}servicePortHttp{{ else }}servicePortHttps{{ end }}
{{- end }}

{{/* Not empty if the Service has an h2c port: gRPC without TLS needs a port that says so. */}}
{{- define "argocd.server.hasHttp2Port" }}
  {{- if and .values.service.servicePortHttp2 (include "argocd.server.speaksPlainHTTP" .) }}true{{ end }}
{{- end }}

{{/* The host that the server's Ingress answers to, before templating. */}}
{{- define "argocd.server.host" }}
  {{- or .values.ingress.hostname .argocd.values.global.domain "" }}
{{- end }}
