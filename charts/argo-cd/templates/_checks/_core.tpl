{{/* What needs the key that the server writes into argocd-secret at its first start, in a release that has no server. */}}
{{- define "argocd.checks.core" }}
  {{- $values := .argocd.values }}
  {{- $webhook := and $values.applicationSet.enabled (or $values.applicationSet.ingress.enabled $values.applicationSet.httproute.enabled) }}
  {{- include "argocd.warn.when" (list .
    (and (not $values.server.enabled) $values.dex.enabled)
      "dex.enabled: with server.enabled false nobody can log in through Dex, and it restarts without end for lack of the server's key. Set it to false."
    (and (not $values.server.enabled) $webhook $values.configs.secret.createSecret (not (get $values.configs.secret.extra "server.secretkey")))
      `applicationSet: with server.enabled false, its webhook does not start for lack of the server's key. Set configs.secret.extra."server.secretkey" to random text.`) }}
{{- end }}
