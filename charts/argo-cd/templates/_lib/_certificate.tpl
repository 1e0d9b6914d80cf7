{{- define "argocd.certificate" }}
{{- $values := .values.certificate }}
{{- $domain := $values.domain | default .argocd.values.global.domain }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {annotations: {{ toJson .argocd.values.global.certificateAnnotations }}}
spec:
  secretName: {{ .traits.tlsSecret }}
  {{- include "argocd.fields" (dict "commonName" $domain "dnsNames" (prepend $values.additionalHosts $domain | compact)) | indent 2 }}
  {{- include "argocd.fields" (pick $values "duration" "renewBefore" "usages") | indent 2 }}
  issuerRef:
    name: {{ $values.issuer.name | default "" | toJson }}
    {{- include "argocd.fields" (pick $values.issuer "group" "kind") | indent 4 }}
  privateKey:
    {{- include "argocd.fields" (pick $values.privateKey "algorithm" "encoding" "rotationPolicy" "size") | indent 4 }}
  {{- with $values.secretTemplateAnnotations }}
  secretTemplate: {annotations: {{ include "argocd.text.map" (list .) }}}
  {{- end }}
{{- end }}

{{- define "argocd.certificateSecret" }}
{{- $values := .values.certificateSecret }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .traits.tlsSecret }}
  labels: {{ include "argocd.selectorLabels" (dict "context" .root "name" (trimPrefix "argocd-" .traits.tlsSecret)) }}
type: kubernetes.io/tls
stringData: {{ dict "tls.crt" ($values.crt | default "") "tls.key" ($values.key | default "") "ca.crt" ($values.ca | default nil) | toJson }}
{{- end }}

{{/* What of a component's certificate its pods, and its clients', read only at start. */}}
{{- define "argocd.certificateSecret.contents" }}
  {{- with .values.certificateSecret }}{{ if .enabled }}{{ pick . "ca" "crt" "key" | toJson }}{{ end }}{{ end }}
{{- end }}
