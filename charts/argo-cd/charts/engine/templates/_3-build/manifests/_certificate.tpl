{{- define "argocd.build.certificates" }}
  {{- if (.values.certificate).enabled }}
    {{- include "argocd.object" (dict "component" . "target" "certificate"
      "manifest" (include "argocd.certificate" .)) }}
  {{- end }}
  {{- if (.values.certificateSecret).enabled }}
    {{- include "argocd.object" (dict "component" . "target" "certificateSecret"
      "manifest" (include "argocd.certificateSecret" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.certificate" }}
{{- $global := .argocd.values.global }}
{{- $certificate := .values.certificate }}
{{- $domain := $certificate.domain | default $global.domain }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  labels: {{ toJson $certificate.labels }}
  annotations: {{ include "argocd.text.map" (list $global.certificateAnnotations $certificate.annotations) }}
spec:
  secretName: {{ .traits.tlsSecret }}
  {{- include "argocd.optionalFields" (dict
    "commonName" $domain
    "dnsNames" (prepend $certificate.additionalHosts $domain | compact)) | nindent 2 }}
  {{- include "argocd.optionalFields" (pick $certificate "duration" "renewBefore" "usages") | nindent 2 }}
  issuerRef:
    name: {{ $certificate.issuer.name | default "" | toJson }}
    {{- include "argocd.optionalFields" (pick $certificate.issuer "group" "kind") | nindent 4 }}
  privateKey:
    {{- include "argocd.optionalFields" $certificate.privateKey | nindent 4 }}
  {{- with $certificate.secretTemplateAnnotations }}
  secretTemplate:
    annotations: {{ include "argocd.text.map" (list .) }}
  {{- end }}
{{- end }}

{{- define "argocd.certificateSecret" }}
{{- $secret := .values.certificateSecret }}
{{- $name := trimPrefix "argocd-" .traits.tlsSecret }}
{{- $ownLabels := include "argocd.selectorLabels" (dict "context" .root "name" $name) }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .traits.tlsSecret }}
  labels: {{ mergeOverwrite (fromJson $ownLabels) $secret.labels (include "argocd.ownLabel" . | fromJson) | toJson }}
  annotations: {{ toJson $secret.annotations }}
type: kubernetes.io/tls
stringData:
  tls.crt: {{ $secret.crt | default "" | toJson }}
  tls.key: {{ $secret.key | default "" | toJson }}
  {{- with $secret.ca }}
  ca.crt: {{ toJson . }}
  {{- end }}
{{- end }}

{{/* What of a component's certificate its pods, and its clients', read only at start. */}}
{{- define "argocd.certificateSecret.contents" }}
  {{- if .values.certificateSecret.enabled }}{{ pick .values.certificateSecret "ca" "crt" "key" | toJson }}{{ end }}
{{- end }}
