{{/* The server's Service, hosts and Ingresses. */}}
{{- define "argocd.checks.server" }}
  {{- $values := .values }}
  {{- include "argocd.checks.distinct" (list . "service" (pick $values.service "servicePortHttp" "servicePortHttps" "servicePortHttp2" "servicePortHttpName" "servicePortHttpsName")) }}
  {{- if eq $values.service.type "NodePort" }}{{ include "argocd.checks.distinct" (list . "service" (pick $values.service "nodePortHttp" "nodePortHttps")) }}{{ end }}
  {{- range $name, $value := pick $values.service "loadBalancerClass" "loadBalancerIP" "loadBalancerSourceRanges" }}
    {{- include "argocd.warn.when" (list $ (and $value (ne $values.service.type "LoadBalancer"))
      (printf ".service.%s has no effect unless server.service.type is LoadBalancer. Set that, or remove this." $name)) }}
  {{- end }}
  {{- include "argocd.warn.when" (list .
    (and $values.service.servicePortHttp2 (not (include "argocd.server.plainHTTP" .)))
      `.service.servicePortHttp2 is left out, as h2c needs a server without TLS. Set configs.params."server.insecure" to true, or remove this.`
    (and $values.ingress.enabled (ne $values.ingress.controller "gke") (or $values.ingress.gke.backendConfig $values.ingress.gke.frontendConfig))
      ".ingress.gke has no effect unless server.ingress.controller is gke. Set that, or remove this.") }}

  {{- $placeholder := "argocd.example.com" }}
  {{- $urlUnset := and .argocd.values.configs.cm.create (eq (get .argocd.cm "url") (print "https://" $placeholder)) }}
  {{- range $name, $host := dict "ingress.hostname" $values.ingress.hostname "route.hostname" $values.route.hostname "httproute.hostnames" (first $values.httproute.hostnames) }}
    {{- include "argocd.warn.when" (list $ (and $urlUnset $host (ne $host $placeholder))
      (printf ".%s is set, but configs.cm.url is still the placeholder https://%s, so SSO will fail. Set global.domain." $name $placeholder)) }}
  {{- end }}
  {{- range $name, $ingress := pick $values "ingress" "ingressGrpc" }}{{ if .enabled }}{{ include "argocd.checks.nginx" (list $ $name) }}{{ end }}{{ end }}
{{- end }}

{{/* (list server section): nginx speaks plain HTTP to its backend unless an annotation says otherwise. */}}
{{- define "argocd.checks.nginx" }}
  {{- $server := first . }}
  {{- $ingress := get $server.values (last .) }}
  {{- $annotations := include "argocd.text.map" (list $ingress.annotations) | fromJson }}
  {{- $prefix := "nginx.ingress.kubernetes.io/" }}
  {{- $class := $ingress.ingressClassName | default (get $annotations "kubernetes.io/ingress.class") }}
  {{- $nginx := or (contains "nginx" $class) (and (not $class) (contains $prefix (toJson $annotations))) }}
  {{- $speaksTLS := or (eq (get $annotations (print $prefix "backend-protocol") | upper) "HTTPS" "GRPCS" "AUTO_HTTP")
    (eq (get $annotations (print $prefix "ssl-passthrough")) "true") (get $annotations "nginx.org/ssl-services") }}
  {{- if and $nginx (not $speaksTLS) (not (include "argocd.server.plainHTTP" $server)) $server.argocd.values.configs.params.create }}
    {{- include "argocd.warn" (list $server (printf `.%s sends plain HTTP from nginx to a server that wants TLS, so it will loop on redirects. Add the annotation %sbackend-protocol: %s or %sssl-passthrough: "true", or set configs.params."server.insecure" to true.` (last .) $prefix (ternary "HTTPS" "GRPCS" (eq (last .) "ingress")) $prefix)) }}
  {{- end }}
{{- end }}
