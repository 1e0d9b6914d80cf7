{{/* Certificates and routes of any component that lack something they need. */}}
{{- define "argocd.checks.exposure" }}
  {{- $values := .values }}
  {{- $secret := $values.certificateSecret | default dict }}
  {{- include "argocd.warn.when" (list .
    (and ($values.certificate).enabled (not $values.certificate.issuer.name))
      ".certificate.issuer.name is empty, so no certificate will be issued. Name a cert-manager issuer."
    (and $secret.enabled (not (and $secret.crt $secret.key)))
      ".certificateSecret lacks crt or key, so its Secret is of no use. Set both."
    (and $secret.enabled ($values.certificate).enabled)
      ".certificateSecret and the certificate fill the same Secret, and would overwrite each other. Turn one of them off.") }}
  {{- range $name, $route := pick $values "httproute" "grpcroute" }}
    {{- include "argocd.warn.when" (list $ (and .enabled (not (or .parentRefs $values.listenerset.enabled)))
      (printf ".%s.parentRefs is empty, so no Gateway serves the route. Name one." $name)) }}
  {{- end }}
{{- end }}
