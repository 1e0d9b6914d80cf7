{{/* Takes the repo-server: a clientCertificate that does nothing. */}}
{{- define "argocd.checks.clientCertificate" }}
  {{- $values := .values.clientCertificate }}
  {{- $obstacle := include "argocd.clientCertificate.obstacle" .root }}
  {{- if and $values.enabled $values.existingSecret $obstacle }}
    {{- include "argocd.warn" (dict "id" "no-effect" "component" . "key" "clientCertificate.existingSecret"
      "problem" (printf "has no effect, since %s" $obstacle)
      "remedy" "Change that, or remove this") }}
  {{- else if and $values.enabled (not $values.existingSecret) }}
    {{- include "argocd.checks.clientCertificate.dropped" . }}
  {{- end }}
{{- end }}

{{/*
Takes the repo-server. Whoever turns TLS or the server off, or names an authority, has chosen another set-up, and the
notes say what follows. An image's tag or a number of replicas is no such choice.
*/}}
{{- define "argocd.checks.clientCertificate.dropped" }}
  {{- $server := .argocd.components.server }}
  {{- $isIdle := and $server.enabled (not (include "argocd.hasPods" $server)) }}
  {{- if or $isIdle (include "argocd.clientCertificate.tooOld" .root) }}
    {{- include "argocd.warn" (dict "id" "open-door" "component" . "key" "clientCertificate"
      "problem" (printf "is dropped, since %s. So the repo-server may serve any pod that reaches it"
        (include "argocd.clientCertificate.whyNone" .root))
      "remedy" "If you mean that, set repoServer.clientCertificate.enabled to false") }}
  {{- end }}
{{- end }}
