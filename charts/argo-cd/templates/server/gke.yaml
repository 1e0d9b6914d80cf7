{{- include "argocd.render" (list . "server" "argocd.server.backendConfig" "argocd.server.frontendConfig" "argocd.server.managedCertificate") }}

{{- define "argocd.server.gke.enabled" }}{{ if and .values.ingress.enabled (eq .values.ingress.controller "gke") }}true{{ end }}{{ end }}

{{- define "argocd.server.backendConfig" }}
{{- with and (include "argocd.server.gke.enabled" .) .values.ingress.gke.backendConfig }}
apiVersion: cloud.google.com/v1
kind: BackendConfig
spec: {{ toJson . }}
{{- end }}
{{- end }}

{{- define "argocd.server.frontendConfig" }}
{{- with and (include "argocd.server.gke.enabled" .) .values.ingress.gke.frontendConfig }}
apiVersion: networking.gke.io/v1beta1
kind: FrontendConfig
spec: {{ toJson . }}
{{- end }}
{{- end }}

{{- define "argocd.server.managedCertificate" }}
{{- $certificate := .values.ingress.gke.managedCertificate }}
{{- if and (include "argocd.server.gke.enabled" .) $certificate.create }}
apiVersion: networking.gke.io/v1
kind: ManagedCertificate
spec:
  domains: {{ tpl (include "argocd.server.host" .) .root | prepend $certificate.extraDomains | compact | toJson }}
{{- end }}
{{- end }}

{{- /* Takes the arguments of argocd.ingress. GKE reads the class, and finds the objects above, by annotation. */}}
{{- define "argocd.server.gke.adapt" }}
  {{- $name := .component.fullname }}
  {{- $_ := set . "annotations" (dict
    "kubernetes.io/ingress.class" (tpl (.values.ingressClassName | default "") .component.root | default nil)
    "networking.gke.io/managed-certificates" (ternary $name nil .values.gke.managedCertificate.create)
    "networking.gke.io/v1beta1.FrontendConfig" (ternary nil $name (empty .values.gke.frontendConfig))) }}
  {{- $_ := set . "values" (omit .values "ingressClassName") }}
{{- end }}
