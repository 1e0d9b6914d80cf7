{{/* One self-signed certificate is both what the callers show and what the repo-server trusts. Nothing renews it. */}}
{{- $name := "argocd-repo-server-mtls" }}
{{- if not (lookup "v1" "Secret" .Release.Namespace $name) }}
  {{- $made := genSelfSignedCert "argocd" nil nil 36500 }}
  {{- $certificate := b64enc $made.Cert }}
  {{- $data := dict "client-ca.crt" $certificate "client.crt" $certificate
    "client.key" (b64enc $made.Key) }}
  {{- include "send" (dict "for" "Making the repo-server's client certificate" "method" "POST"
    "path" (printf "/api/v1/namespaces/%s/secrets?fieldManager=argocd-setup" .Release.Namespace)
    "body" (dict "apiVersion" "v1" "kind" "Secret" "metadata" (dict "name" $name) "data" $data)) }}
{{- end }}
