{{/* Takes the repo-server: keys of its clientCertificate that do nothing. */}}
{{- define "argocd.checks.clientCertificate" }}
  {{- $values := .values.clientCertificate }}
  {{- $obstacle := include "argocd.clientCertificate.obstacle" .root }}
  {{- if and $values.enabled $values.existingSecret $obstacle }}
    {{- include "argocd.warn" (dict "id" "no-effect" "component" . "key" "clientCertificate.existingSecret"
      "problem" (printf "has no effect, since %s" $obstacle)
      "remedy" "Change that, or remove this") }}
  {{- end }}
{{- end }}
