{{- include "argocd.print" (dict "root" . "objects" (list "tokensJob/configMap")) }}

{{- define "argocd.build.tokensJob.configMap" }}
  {{- include "argocd.object" (dict "component" . "target" "configMap"
    "manifest" (include "argocd.tokensJob.configMap" .)) }}
{{- end }}

{{- /* The task reads this anew in each round, so that a run which began before an upgrade does not undo it. */}}
{{- define "argocd.tokensJob.configMap" }}
{{- $url := include "argocd.tokens.url" .root }}
{{- $server := regexReplaceAll `^\w+://|/.*` $url "" }}
apiVersion: v1
kind: ConfigMap
data:
  {{- range .argocd.tokens }}
  {{- $role := include "argocd.token.roleName" (dict "root" $.root "token" .) }}
  {{- $wanted := merge (pick . "namespace" "secretName" "seconds") (dict "role" $role "server" $server "url" $url) }}
  {{ toJson .account }}: {{ toRawJson $wanted | toJson }}
  {{- end }}
{{- end }}

{{- /* Takes the root context: the server's public address, or its Service's where the values give none. */}}
{{- define "argocd.tokens.url" }}
  {{- $url := get .argocd.cm "url" | trimSuffix "/" }}
  {{- $server := .argocd.components.server }}
  {{- if and $url (not (regexMatch `//argocd\.example\.com(/|$)` $url)) }}
    {{- $url }}
  {{- else }}
    {{- $scheme := ternary "https" "http" (empty (include "argocd.server.speaksPlainHTTP" $server)) }}
    {{- $port := get $server.values.service (include "argocd.server.proxiedPortKey" $server) | include "argocd.text" }}
    {{- printf "%s://%s.%s.svc:%s" $scheme $server.fullname .argocd.namespace $port }}
    {{- with include "argocd.server.rootPath" $server }}/{{ . }}{{ end }}
  {{- end }}
{{- end }}
