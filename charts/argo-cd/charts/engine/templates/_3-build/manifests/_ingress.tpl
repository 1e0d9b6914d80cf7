{{/*
An Ingress, from a dict of:
  component, values               whose it is, and its values section
  host, port                      the default host, and the Service port behind it
  name, annotations, secretName   optional; the last is the certificate for `tls: true`
  tlsForExtraHosts                whether that certificate also covers extraHosts
  service                         optional: the Service behind it, if not the component's
  firstService                    optional: a Service that gets the main path ahead of that one
*/}}
{{- define "argocd.ingress" }}
{{- $root := .component.root }}
{{- $values := .values }}
{{- $templated := pick $values "hostname" "ingressClassName" "extraHosts" "extraPaths" "extraRules" "extraTls" }}
{{- $expanded := include "argocd.expand" (dict "root" $root "value" $templated) | fromJson }}
{{- $host := $expanded.hostname | default (include "argocd.expandText" (dict "root" $root "text" (or .host ""))) }}
{{- $tlsHosts := list $host }}
{{- $backend := .service | default .component.fullname }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ toJson .name }}
  labels: {{ toJson $values.labels }}
  annotations: {{ include "argocd.text.map" (list .annotations $values.annotations) }}
spec:
  {{- with $expanded.ingressClassName }}
  ingressClassName: {{ toJson . }}
  {{- end }}
  rules:
    - http:
        paths:
          {{- include "argocd.listEntries" $expanded.extraPaths | nindent 10 }}
          {{- range $service := list .firstService $backend | compact }}
          {{- include "argocd.ingress.path" (dict "values" $values "service" $service "port" $.port) | nindent 10 }}
          {{- end }}
      {{- with $host }}
      host: {{ toJson . }}
      {{- end }}
    {{- range $extra := $expanded.extraHosts }}
    {{- $path := merge (pick $extra "path" "pathType") (pick $values "path" "pathType") }}
    - http:
        paths:
          {{- include "argocd.ingress.path" (dict "values" $path "service" $backend "port" $.port) | nindent 10 }}
      {{- include "argocd.optionalFields" (dict "host" $extra.name) | nindent 6 }}
    {{- if $.tlsForExtraHosts }}{{ $tlsHosts = append $tlsHosts $extra.name }}{{ end }}
    {{- end }}
    {{- include "argocd.listEntries" $expanded.extraRules | nindent 4 }}
  {{- if or $values.tls $expanded.extraTls }}
  tls:
    {{- if $values.tls }}
    - secretName: {{ .secretName | default .component.traits.tlsSecret }}
      {{- with compact $tlsHosts }}
      hosts: {{ toJson . }}
      {{- end }}
    {{- end }}
    {{- include "argocd.listEntries" $expanded.extraTls | nindent 4 }}
  {{- end }}
{{- end }}

{{/* (dict values service port) */}}
{{- define "argocd.ingress.path" }}
- path: {{ toJson .values.path }}
  pathType: {{ toJson .values.pathType }}
  backend:
    service:
      name: {{ toJson .service }}
      port:
        number: {{ toJson .port }}
{{- end }}
