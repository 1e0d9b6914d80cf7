{{/* Monitors, certificates and routes of any component that lack something they need. */}}
{{- define "argocd.checks.exposure" -}}
  {{- $values := .values -}}
  {{- if and (($values.metrics).serviceMonitor).enabled (not $values.metrics.enabled) -}}
    {{- $section := .metricsKey | default "metrics" -}}
    {{- include "argocd.checks.warn" (list . (printf "%s.serviceMonitor.enabled has no effect while %s.%s.enabled is false. Set that to true." $section .key $section)) -}}
  {{- end -}}
  {{- if has .key (list "server" "applicationSet") -}}
    {{- if and $values.certificate.enabled (not $values.certificate.issuer.name) -}}
      {{- include "argocd.checks.warn" (list . "certificate.issuer.name is empty, so no certificate will be issued. Name a cert-manager issuer.") -}}
    {{- end -}}
    {{- range $name, $route := pick $values "httproute" (ternary "grpcroute" "" (eq .key "server")) -}}
      {{- if and $route.enabled (not (or $route.parentRefs $values.listenerset.enabled)) -}}
        {{- include "argocd.checks.warn" (list $ (print $name ".parentRefs is empty, so no Gateway serves the route. Name one.")) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
  {{- if has .key (list "server" "repoServer" "dex") -}}
    {{- with $values.certificateSecret -}}
      {{- if and .enabled (not (and .crt .key)) -}}
        {{- include "argocd.checks.warn" (list $ "certificateSecret lacks crt or key, so its Secret is of no use. Set both.") -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.checks.server" -}}
  {{- $values := .values -}}
  {{- include "argocd.checks.distinct" (list . "service." (pick $values.service "servicePortHttp" "servicePortHttps" "servicePortHttp2" "servicePortHttpName" "servicePortHttpsName")) -}}
  {{- if eq $values.service.type "NodePort" -}}
    {{- include "argocd.checks.distinct" (list . "service." (pick $values.service "nodePortHttp" "nodePortHttps")) -}}
  {{- end -}}

  {{- $placeholder := "argocd.example.com" -}}
  {{- $hosts := dict "ingress.hostname" $values.ingress.hostname "route.hostname" $values.route.hostname "httproute.hostnames" (first $values.httproute.hostnames) -}}
  {{- if and .root.argocd.values.configs.cm.create (eq (get .root.argocd.cm "url") (print "https://" $placeholder)) -}}
    {{- range $name, $host := $hosts -}}
      {{- if and $host (ne $host $placeholder) -}}
        {{- include "argocd.checks.warn" (list $ (printf "%s is set, but configs.cm.url is still the placeholder https://%s, so SSO will fail. Set global.domain." $name $placeholder)) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}

  {{- range $name, $ingress := pick $values "ingress" "ingressGrpc" -}}
    {{- if $ingress.enabled }}{{ include "argocd.checks.nginx" (list $ $name) }}{{ end -}}
  {{- end -}}
{{- end -}}

{{/* (list server section): nginx speaks plain HTTP to its backend unless an annotation says otherwise. */}}
{{- define "argocd.checks.nginx" -}}
  {{- $server := first . -}}
  {{- $ingress := get $server.values (last .) -}}
  {{- $annotations := include "argocd.text.map" (list $ingress.annotations) | fromJson -}}
  {{- $prefix := "nginx.ingress.kubernetes.io/" -}}
  {{- $class := $ingress.ingressClassName | default (get $annotations "kubernetes.io/ingress.class") -}}
  {{- if or (contains "nginx" $class) (and (not $class) (contains $prefix (toJson $annotations))) -}}
    {{- $speaksTLS := or
      (has (get $annotations (print $prefix "backend-protocol") | upper) (list "HTTPS" "GRPCS" "AUTO_HTTP"))
      (eq (get $annotations (print $prefix "ssl-passthrough")) "true")
      (get $annotations "nginx.org/ssl-services") -}}
    {{- $insecure := include "argocd.setting.on" (list $server "--insecure" "ARGOCD_SERVER_INSECURE") -}}
    {{- if and (not $speaksTLS) (not $insecure) $server.root.argocd.values.configs.params.create -}}
      {{- include "argocd.checks.warn" (list $server (printf `%s sends plain HTTP from nginx to a server that wants TLS, so it will loop on redirects. Add the annotation %sbackend-protocol: %s or %sssl-passthrough: "true", or set configs.params."server.insecure" to true.` (last .) $prefix (ternary "HTTPS" "GRPCS" (eq (last .) "ingress")) $prefix)) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
