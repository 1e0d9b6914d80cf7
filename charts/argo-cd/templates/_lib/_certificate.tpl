{{/* (list component secretName): a cert-manager Certificate. */}}
{{- define "argocd.certificate" }}
{{- $global := (first .).root.argocd.values.global }}
{{- $values := (first .).values.certificate }}
{{- if $values.enabled }}
{{- $domain := $values.domain | default $global.domain }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  annotations: {{ include "argocd.text.map" (list $global.certificateAnnotations $values.annotations) }}
spec:
  secretName: {{ last . }}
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
{{- end }}

{{/* (list component name): a TLS Secret from the component's certificateSecret. */}}
{{- define "argocd.certificateSecret" }}
{{- $values := (first .).values.certificateSecret }}
{{- if $values.enabled }}
{{- $name := include "argocd.selectorLabels" (dict "context" (first .).root "name" (trimPrefix "argocd-" (last .))) | fromJson }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ last . }}
  labels: {{ include "argocd.text.map" (list $name $values.labels) }}
  annotations: {{ toJson $values.annotations }}
type: kubernetes.io/tls
stringData: {{ dict "tls.crt" ($values.crt | default "") "tls.key" ($values.key | default "") "ca.crt" ($values.ca | default nil) | toJson }}
{{- end }}
{{- end }}

{{/* What of a component's certificate its pods, and its clients', read only at start. */}}
{{- define "argocd.certificateSecret.contents" }}
  {{- with .values.certificateSecret }}{{ if .enabled }}{{ pick . "ca" "crt" "key" | toJson }}{{ end }}{{ end }}
{{- end }}
