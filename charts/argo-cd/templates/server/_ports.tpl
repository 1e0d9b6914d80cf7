{{/* Each takes the server. */}}

{{/* Not empty if the server speaks plain HTTP. The parameter counts in a user's own ConfigMap too. */}}
{{- define "argocd.server.speaksPlainHTTP" }}
  {{- $setting := dict "component" . "flag" "--insecure" "variable" "ARGOCD_SERVER_INSECURE" }}
  {{- $switch := include "argocd.setting.switch" $setting | default (get .argocd.params "server.insecure" | lower) }}
  {{- if eq $switch "true" }}true{{ end }}
{{- end }}

{{/* The path below which the server's routes are, without its outer slashes. */}}
{{- define "argocd.server.rootPath" }}
  {{- $setting := dict "component" . "flag" "--rootpath" "variable" "ARGOCD_SERVER_ROOTPATH" }}
  {{- include "argocd.setting" $setting | default (get .argocd.params "server.rootpath") | trimAll "/" }}
{{- end }}

{{/* The same as browsers see it. With a base href alone, a proxy takes the path off. */}}
{{- define "argocd.server.publicPath" }}
  {{- $setting := dict "component" . "flag" "--basehref" "variable" "ARGOCD_SERVER_BASEHREF" }}
  {{- $baseHref := include "argocd.setting" $setting | default (get .argocd.params "server.basehref") | trimAll "/" }}
  {{- include "argocd.server.rootPath" . | default $baseHref }}
{{- end }}

{{/* The key in server.service of the port that a proxy in front of the server should use. */}}
{{- define "argocd.server.proxiedPortKey" }}
  {{- if include "argocd.server.speaksPlainHTTP" . }}servicePortHttp{{ else }}servicePortHttps{{ end }}
{{- end }}

{{/* Not empty if the Service has an h2c port: gRPC without TLS needs a port that says so. */}}
{{- define "argocd.server.hasHttp2Port" }}
  {{- if and .values.service.servicePortHttp2 (include "argocd.server.speaksPlainHTTP" .) }}true{{ end }}
{{- end }}

{{/* The host that the server's Ingress answers to, before templating. */}}
{{- define "argocd.server.host" }}
  {{- or .values.ingress.hostname .argocd.values.global.domain "" }}
{{- end }}
