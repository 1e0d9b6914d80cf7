{{/*
An Ingress, from a dict of:
  component, values               whose it is, and its values section
  host, port                      the default host, and the Service port behind it
  name, annotations, secretName   optional; the last is the certificate for `tls: true`
  tlsForExtraHosts                whether that certificate also covers extraHosts
  firstService                    optional: a Service that gets the main path ahead of the component's
*/}}
{{- define "argocd.ingress" }}
{{- $values := omit .values }}
{{- $templated := pick $values "hostname" "ingressClassName" "extraHosts" "extraPaths" "extraRules" "extraTls" }}
{{- range $key, $value := include "argocd.tpl" (list .component.root $templated) | fromJson }}{{ $_ := set $values $key $value }}{{ end }}
{{- $host := $values.hostname | default (tpl (.host | default "") .component.root) }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{ pick . "name" "annotations" | toJson }}
spec:
  {{- include "argocd.fields" (pick $values "ingressClassName") | indent 2 }}
  rules:
    - http:
        paths:
          {{- include "argocd.items" $values.extraPaths | indent 10 }}
          {{- range list .firstService .component.fullname | compact }}
          - {{ include "argocd.ingress.path" (list $values . $.port) }}
          {{- end }}
      {{- include "argocd.fields" (dict "host" $host) | indent 6 }}
    {{- $hosts := list $host }}
    {{- range $values.extraHosts }}
    {{- if $.tlsForExtraHosts }}{{ $hosts = append $hosts .name }}{{ end }}
    - http: {paths: [{{ include "argocd.ingress.path" (list (merge (pick . "path" "pathType") (pick $values "path" "pathType")) $.component.fullname $.port) }}]}
      {{- include "argocd.fields" (dict "host" .name) | indent 6 }}
    {{- end }}
    {{- include "argocd.items" $values.extraRules | indent 4 }}
  {{- if or $values.tls $values.extraTls }}
  tls:
    {{- if $values.tls }}
    - secretName: {{ .secretName | default .component.traits.tlsSecret }}
      {{- include "argocd.fields" (dict "hosts" (compact $hosts)) | indent 6 }}
    {{- end }}
    {{- include "argocd.items" $values.extraTls | indent 4 }}
  {{- end }}
{{- end }}

{{/* (list values service port), as JSON. */}}
{{- define "argocd.ingress.path" }}
  {{- set (pick (first .) "path" "pathType") "backend" (dict "service" (dict "name" (index . 1) "port" (dict "number" (last .)))) | toJson }}
{{- end }}
