{{/* Takes the server: its Service, hosts and Ingresses. */}}
{{- define "argocd.checks.server" }}
  {{- include "argocd.checks.server.service" . }}
  {{- $values := .values }}
  {{- $hasGkeConfig := or $values.ingress.gke.backendConfig $values.ingress.gke.frontendConfig }}
  {{- if and $values.ingress.enabled $hasGkeConfig (ne $values.ingress.controller "gke") }}
    {{- include "argocd.warn" (dict "id" "other-controller" "component" . "key" "ingress.gke"
      "problem" "has no effect unless server.ingress.controller is gke"
      "remedy" "Set that, or remove this") }}
  {{- end }}

  {{- if has "--grpc-web" .argocd.values.server.extraArgs }}
    {{- include "argocd.warn" (dict "id" "no-effect" "about" "grpc-web" "component" . "key" "extraArgs"
      "problem" "has --grpc-web, a flag of the CLI, which is left out since the server would exit over it"
      "remedy" "Remove it: the server always serves gRPC-Web") }}
  {{- end }}

  {{- $rootPath := dict "component" . "flag" "--rootpath" "variable" "ARGOCD_SERVER_ROOTPATH" }}
  {{- $places := dict "key" `configs.params."server.rootpath"` "env" "server.env" "flag" "server.extraArgs" }}
  {{- range $source, $path := include "argocd.setting.sources" $rootPath | fromJson }}
    {{- if and $path (not (trimAll "/" $path)) }}
      {{- include "argocd.warn" (dict "id" "root-path" "root" $.root "key" (get $places $source)
        "problem" "makes / the root path, which Argo CD takes for a sub-path, so that its routes break"
        "remedy" "Remove it") }}
    {{- end }}
  {{- end }}

  {{- $exampleHost := "argocd.example.com" }}
  {{- $url := and .argocd.values.configs.cm.create (get .argocd.cm "url") }}
  {{- $hasExampleURL := and $url (hasPrefix (print "https://" $exampleHost "/") (print $url "/")) }}
  {{- $isSaid := false }}
  {{- range $key, $host := dict
    "ingress.hostname" $values.ingress.hostname
    "route.hostname" $values.route.hostname
    "httproute.hostnames" (first $values.httproute.hostnames) }}
    {{- if and $hasExampleURL $host (ne $host $exampleHost) }}
      {{- $isSaid = true }}
      {{- include "argocd.warn" (dict "id" "example-url" "component" $ "key" $key
        "problem" (printf "is set, but configs.cm.url is still the placeholder https://%s, so SSO will fail"
          $exampleHost)
        "remedy" "Set global.domain") }}
    {{- end }}
  {{- end }}
  {{- $lacksURL := and .argocd.values.configs.cm.create (or $hasExampleURL (not $url)) (not $isSaid) }}
  {{- range $name, $_ := and $lacksURL (pick .argocd.cm "dex.config" "oidc.config") | default dict }}
    {{- include "argocd.warn" (dict "id" "example-url" "root" $.root "key" (printf "configs.cm.%q" $name)
      "problem" (printf "is set, but configs.cm.url is %s, so SSO will fail"
        (ternary "empty" (print "still the placeholder https://" $exampleHost) (empty $url)))
      "remedy" "Set global.domain to the host at which users reach Argo CD") }}
  {{- end }}

  {{- $path := and $url (include "argocd.server.publicPath" .) }}
  {{- $both := print $url "/" $path }}
  {{- $isKnown := not (or (include "argocd.hasPlaceholder" $both) (contains "{{" $both)) }}
  {{- if and $path $isKnown (not (hasSuffix (print "/" $path) (trimSuffix "/" $url))) }}
    {{- include "argocd.warn" (dict "id" "url-lacks-path" "root" .root "key" "configs.cm.url"
      "problem" (printf "does not end in /%s, the server's path, so single sign-on returns to the wrong place" $path)
      "remedy" "Add the path") }}
  {{- end }}

  {{- if .argocd.values.configs.params.create }}{{ include "argocd.checks.serverTLS" . }}{{ end }}
{{- end }}

{{- define "argocd.checks.server.service" }}
  {{- $service := .values.service }}
  {{- include "argocd.checks.distinct" (dict "component" . "key" "service" "entries" (pick $service
    "servicePortHttp" "servicePortHttps" "servicePortHttp2" "servicePortHttpName" "servicePortHttpsName")) }}
  {{- if eq $service.type "NodePort" }}
    {{- $nodePorts := pick $service "nodePortHttp" "nodePortHttps" }}
    {{- include "argocd.checks.distinct" (dict "component" . "key" "service" "entries" $nodePorts) }}
  {{- end }}
  {{- if and $service.servicePortHttp2 (not (include "argocd.server.speaksPlainHTTP" .)) }}
    {{- include "argocd.warn" (dict "id" "needs-insecure" "component" . "key" "service.servicePortHttp2"
      "problem" "is left out, as h2c needs a server without TLS"
      "remedy" `Set configs.params."server.insecure" to true, or remove this`) }}
  {{- end }}
{{- end }}
