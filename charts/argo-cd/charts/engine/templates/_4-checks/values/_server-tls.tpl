{{/* Takes the server: proxies that disagree with it on TLS. Most speak plain HTTP to a backend by default. */}}
{{- define "argocd.checks.serverTLS" }}
  {{- $isPlain := include "argocd.server.speaksPlainHTTP" . }}
  {{- range $proxy := include "argocd.server.proxies" . | fromYamlArray }}
    {{- if and (eq $proxy.sends "plain") (not $isPlain) }}
      {{- include "argocd.warn" (dict "id" "redirect-loop" "component" $ "key" $proxy.key
        "problem" (printf `sends plain HTTP from %s to a server that wants TLS, so it will loop on
          redirects` $proxy.name)
        "remedy" (printf `%s, or set configs.params."server.insecure" to true` $proxy.forTLS)) }}
    {{- else if and (eq $proxy.sends "tls") $isPlain }}
      {{- include "argocd.warn" (dict "id" "no-tls" "about" $proxy.about "component" $ "key" $proxy.key
        "problem" (printf "has %s speak TLS to an insecure server, so no call gets through" $proxy.name)
        "remedy" "Have both use TLS, or neither") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The proxies that the chart can tell: what each `sends` (plain, tls, or either), and how to make that TLS. */}}
{{- define "argocd.server.proxies" }}
{{- $values := .values }}
{{- range $key, $protocol := dict "ingress" "HTTPS" "ingressGrpc" "GRPCS" }}
{{- if (get $values $key).enabled }}
{{- include "argocd.server.ingressProxy" (dict "values" $values "key" $key "protocol" $protocol) }}
{{- end }}
{{- end }}
{{- include "argocd.server.annotatedProxies" . }}
{{- range $key, $route := pick $values "httproute" "grpcroute" }}
{{- if $route.enabled }}
- key: {{ $key }}
  name: the Gateway
  forTLS: Enable server.backendTLSPolicy
  {{- if $values.backendTLSPolicy.enabled }}
  sends: {{ ternary "tls" "either" (empty $values.backendTLSPolicy.targetRefs) }}
  {{- else if or $values.service.servicePortHttpsAppProtocol (contains `"backendRefs"` (toJson $route.rules)) }}
  sends: either
  {{- else }}
  sends: plain
  {{- end }}
{{- end }}
{{- end }}
{{- if $values.route.enabled }}
- key: route
  name: OpenShift's router
  forTLS: Set its termination_type to passthrough or reencrypt
  sends: {{ ternary "plain" "tls" (eq (lower $values.route.termination_type) "edge") }}
{{- end }}
{{- end }}

{{/* (dict values key protocol): the entry for one Ingress, if its controller is a known one. */}}
{{- define "argocd.server.ingressProxy" }}
{{- $ingress := get .values .key }}
{{- $annotations := include "argocd.text.map" (list $ingress.annotations .values.service.annotations) | fromJson }}
{{- $class := $ingress.ingressClassName | default (get $annotations "kubernetes.io/ingress.class") }}
{{- $controller := $ingress.controller | default "generic" }}
{{- $nginx := "nginx.ingress.kubernetes.io/" }}
{{- $alb := "alb.ingress.kubernetes.io/backend-protocol" }}
{{- if or (eq $controller "aws") (eq $class "alb") }}
- key: {{ .key }}
  name: the ALB
  forTLS: "Add the annotation {{ $alb }}: HTTPS"
  sends: {{ ternary "tls" "plain" (eq (get $annotations $alb | upper) "HTTPS") }}
{{- $check := "alb.ingress.kubernetes.io/healthcheck-protocol" }}
{{- $mayPass := regexMatch `/(success-codes":"[^"]*3|healthcheck-port":"\d)` (toJson $annotations) }}
{{- if and (eq (get $annotations $alb | upper) "HTTPS") (eq (get $annotations $check | upper) "HTTP") (not $mayPass) }}
- {key: {{ .key }}, name: the ALB's health check, forTLS: "Set {{ $check }} to HTTPS", sends: plain}
{{- end }}
{{- else if or (eq $controller "gke") (hasPrefix "gce" $class) }}
- key: {{ .key }}
  name: Google's load balancer
  forTLS: Name the port under cloud.google.com/app-protocols in server.service.annotations
  sends: {{ ternary "either" "plain" (contains "/app-protocols" (toJson $annotations)) }}
{{- else if or (contains "nginx" $class) (and (not $class) (contains $nginx (toJson $annotations))) }}
{{- $protocol := get $annotations (print $nginx "backend-protocol") | upper }}
- key: {{ .key }}
  name: nginx
  forTLS: 'Add the annotation {{ $nginx }}backend-protocol: {{ .protocol }} or {{ $nginx }}ssl-passthrough: "true"'
  {{- if eq $protocol "HTTPS" "GRPCS" }}
  sends: tls
  {{- else if or (eq $protocol "AUTO_HTTP") (get $annotations "nginx.org/ssl-services")
    (eq (get $annotations (print $nginx "ssl-passthrough")) "true") }}
  sends: either
  {{- else }}
  sends: plain
  {{- end }}
{{- end }}
{{- end }}

{{/* The entries for annotations that set the protocol of a health check or of another proxy, and for GKE's check. */}}
{{- define "argocd.server.annotatedProxies" }}
{{- $values := .values }}
{{- $ingress := ternary $values.ingress dict $values.ingress.enabled }}
{{- $gkeCheck := and (eq (toString $ingress.controller) "gke") $ingress.gke.backendConfig.healthCheck }}
{{- range $key, $annotations := dict
  "service" $values.service.annotations
  "ingress" $ingress.annotations
  "ingress.aws" (and (eq (toString $ingress.controller) "aws") $ingress.aws.serviceAnnotations)
  "ingress.gke" (and (kindIs "map" $gkeCheck) (dict "backendConfig.healthCheck.type" $gkeCheck.type))
  "ingressGrpc" (and $values.ingressGrpc.enabled $values.ingressGrpc.annotations) }}
{{- range $name, $value := $annotations | default dict }}
{{- if regexMatch (join "|" $.argocd.rules.asksForTLS) (printf "%s: %v" $name $value | lower) }}
- {key: {{ $key }}, name: {{ print "the proxy, by " $name "," | toJson }}, sends: tls, about: {{ toJson $name }}}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
