{{- include "argocd.print" (dict "root" . "objects" (list
  "server/backendConfig" "server/frontendConfig" "server/managedCertificate")) }}

{{- define "argocd.build.server.gke" }}
  {{- $ingress := .values.ingress }}
  {{- if and $ingress.enabled (eq $ingress.controller "gke") }}
    {{- if $ingress.gke.backendConfig }}
      {{- include "argocd.object" (dict "component" . "target" "backendConfig"
        "manifest" (include "argocd.server.backendConfig" .)) }}
    {{- end }}
    {{- if $ingress.gke.frontendConfig }}
      {{- include "argocd.object" (dict "component" . "target" "frontendConfig"
        "manifest" (include "argocd.server.frontendConfig" .)) }}
    {{- end }}
    {{- if $ingress.gke.managedCertificate.create }}
      {{- include "argocd.object" (dict "component" . "target" "managedCertificate"
        "manifest" (include "argocd.server.managedCertificate" .)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.server.backendConfig" }}
apiVersion: cloud.google.com/v1
kind: BackendConfig
spec: {{ toJson .values.ingress.gke.backendConfig }}
{{- end }}

{{- define "argocd.server.frontendConfig" }}
apiVersion: networking.gke.io/v1beta1
kind: FrontendConfig
spec: {{ toJson .values.ingress.gke.frontendConfig }}
{{- end }}

{{- define "argocd.server.managedCertificate" }}
{{- $host := tpl (include "argocd.server.host" .) .root }}
apiVersion: networking.gke.io/v1
kind: ManagedCertificate
spec:
  domains: {{ prepend .values.ingress.gke.managedCertificate.extraDomains $host | compact | toJson }}
{{- end }}

{{- /* GKE reads the Ingress's class, and finds the objects above, by annotation. */}}
{{- define "argocd.server.gkeAnnotations" }}
{{- $ingress := .values.ingress }}
{{- with tpl ($ingress.ingressClassName | default "") .root }}
kubernetes.io/ingress.class: {{ toJson . }}
{{- end }}
{{- if $ingress.gke.managedCertificate.create }}
networking.gke.io/managed-certificates: {{ toJson .fullname }}
{{- end }}
{{- if $ingress.gke.frontendConfig }}
networking.gke.io/v1beta1.FrontendConfig: {{ toJson .fullname }}
{{- end }}
{{- end }}
