{{/* Certificates and routes of any component that lack something they need. */}}
{{- define "argocd.checks.exposure" }}
  {{- $certificate := .values.certificate | default dict }}
  {{- $secret := .values.certificateSecret | default dict }}
  {{- if and $certificate.enabled (not $certificate.issuer.name) }}
    {{- include "argocd.warn" (dict "id" "no-issuer" "component" . "key" "certificate.issuer.name"
      "problem" "is empty, so no certificate will be issued"
      "remedy" "Name a cert-manager issuer") }}
  {{- end }}
  {{- if and $secret.enabled (not (and $secret.crt $secret.key)) }}
    {{- include "argocd.warn" (dict "id" "incomplete" "component" . "key" "certificateSecret"
      "problem" "lacks crt or key, so its Secret is of no use"
      "remedy" "Set both") }}
  {{- end }}
  {{- if and $secret.enabled $certificate.enabled }}
    {{- include "argocd.warn" (dict "id" "same-secret" "component" . "key" "certificateSecret"
      "problem" "and the certificate fill the same Secret, and would overwrite each other"
      "remedy" "Turn one of them off") }}
  {{- end }}
  {{- $set := .values.listenerset | default dict }}
  {{- if and $set.enabled (not $set.parentRef.name) }}
    {{- include "argocd.warn" (dict "id" "no-gateway" "component" . "key" "listenerset.parentRef"
      "problem" "names no Gateway, so the API refuses the ListenerSet"
      "remedy" "Set its name") }}
  {{- end }}
  {{- range $name, $route := pick .values "httproute" "grpcroute" }}
    {{- if and $route.enabled (not $route.parentRefs) (not $.values.listenerset.enabled) }}
      {{- include "argocd.warn" (dict "id" "no-gateway" "component" $ "key" (print $name ".parentRefs")
        "problem" "is empty, so no Gateway serves the route"
        "remedy" "Name one") }}
    {{- end }}
  {{- end }}
{{- end }}
