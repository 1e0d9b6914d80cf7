{{/* Takes the repo-server: keys of its clientCertificate that do nothing. */}}
{{- define "argocd.checks.clientCertificate" }}
  {{- $values := .values.clientCertificate }}
  {{- $obstacle := include "argocd.clientCertificate.obstacle" .root }}
  {{- if not $values.enabled }}
    {{- include "argocd.checks.contentOf" (dict "root" .root "section" "repoServer.clientCertificate"
      "switch" "repoServer.clientCertificate.enabled") }}
  {{- else if and $values.existingSecret $obstacle }}
    {{- include "argocd.warn" (dict "id" "no-effect" "component" . "key" "clientCertificate.existingSecret"
      "problem" (printf "has no effect, since %s" $obstacle)
      "remedy" "Change that, or remove this") }}
  {{- else if not $values.existingSecret }}
    {{- range list "certKey" "keyKey" "caKey" }}
      {{- if hasKey $.argocd.changed (print "repoServer.clientCertificate." .) }}
        {{- include "argocd.warn" (dict "id" "no-secret" "component" $ "key" (print "clientCertificate." .)
          "problem" "has no effect without repoServer.clientCertificate.existingSecret"
          "remedy" "Set that, or remove this") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
