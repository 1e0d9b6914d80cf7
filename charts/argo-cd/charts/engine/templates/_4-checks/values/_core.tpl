{{/* What needs the key that the server writes into argocd-secret at its first start, in a release with no server. */}}
{{- define "argocd.checks.core" }}
  {{- $values := .argocd.values }}
  {{- if and (not $values.server.enabled) $values.dex.enabled }}
    {{- include "argocd.warn" (dict "id" "no-server" "root" . "key" "dex.enabled"
      "finding" `with server.enabled false nobody can log in through Dex, and it restarts without end for lack of
        the server's key`
      "remedy" "Set it to false") }}
  {{- end }}

  {{- $sets := $values.applicationSet }}
  {{- $hasWebhook := and $sets.enabled (or $sets.ingress.enabled $sets.httproute.enabled) }}
  {{- $secret := $values.configs.secret }}
  {{- $lacksKey := and $secret.createSecret (not (get $secret.extra "server.secretkey")) }}
  {{- if and (not $values.server.enabled) $hasWebhook $lacksKey }}
    {{- include "argocd.warn" (dict "id" "no-server" "root" . "key" "applicationSet"
      "finding" "with server.enabled false, its webhook does not start for lack of the server's key"
      "remedy" `Set configs.secret.extra."server.secretkey" to random text`) }}
  {{- end }}
{{- end }}
