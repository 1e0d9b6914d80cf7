{{/* What needs the key that the server writes into argocd-secret at its first start, in a release that has no server. */}}
{{- define "argocd.bootstrap.coreChecks" }}
  {{- $components := .argocd.components }}
  {{- $secret := .argocd.values.configs.secret }}
  {{- $webhook := $components.applicationSet.values }}
  {{- if not $components.server.enabled }}
    {{- if $components.dex.enabled }}
      {{- include "argocd.warn" (list . "dex.enabled: with server.enabled false nobody can log in through Dex, and it restarts without end for lack of the server's key. Set it to false.") }}
    {{- end }}
    {{- if and $components.applicationSet.enabled (or $webhook.ingress.enabled $webhook.httproute.enabled) $secret.createSecret (not (get ($secret.extra | default dict) "server.secretkey")) }}
      {{- include "argocd.warn" (list . `applicationSet: with server.enabled false, its webhook does not start for lack of the server's key. Set configs.secret.extra."server.secretkey" to random text.`) }}
    {{- end }}
  {{- end }}
{{- end }}
