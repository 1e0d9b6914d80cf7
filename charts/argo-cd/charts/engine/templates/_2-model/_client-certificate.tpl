{{/*
Takes the root context, and sets .argocd.clientCertificate. It is empty unless the chart has the repo-server ask for
one. Otherwise it has the keys of repoServer.clientCertificate, and `secret` and `isGenerated`.
*/}}
{{- define "argocd.model.clientCertificate" }}
  {{- $values := .argocd.values.repoServer.clientCertificate }}
  {{- $certificate := dict }}
  {{- if or (not $values.enabled) (include "argocd.clientCertificate.obstacle" .) }}
  {{- else if $values.existingSecret }}
    {{- $certificate = merge (dict "secret" $values.existingSecret) $values }}
  {{- else if include "argocd.hasPods" .argocd.components.server }}
    {{- /* In a core install the CLI calls the repo-server itself, and it can show no certificate. */}}
    {{- $certificate = dict "secret" "argocd-repo-server-mtls" "isGenerated" true
      "certKey" "client.crt" "keyKey" "client.key" "caKey" "client-ca.crt" }}
  {{- end }}
  {{- $_ := set .argocd "clientCertificate" $certificate }}
{{- end }}

{{/* Takes the root context, and says why the chart cannot have the repo-server ask for one. */}}
{{- define "argocd.clientCertificate.obstacle" }}
  {{- $components := .argocd.components }}
  {{- $authority := dict "component" $components.repoServer
    "flag" "--client-ca-path" "variable" "ARGOCD_REPO_SERVER_CLIENT_CA_PATH" }}
  {{- $ownAuthority := or (include "argocd.setting.sources" $authority | fromJson)
    (hasKey .argocd.params "reposerver.client.ca.path") }}
  {{- $tooOld := include "argocd.clientCertificate.tooOld" . }}
  {{- if or (include "argocd.repoServer.isPlaintext" $components.repoServer)
    (eq (get .argocd.params "reposerver.disable.tls" | lower) "true") -}}
    the repo-server serves without TLS
  {{- else if $tooOld -}}
    Argo CD has client certificates only from 3.5, and an earlier version runs in {{ $tooOld }}
  {{- else if $ownAuthority -}}
    the values set the repo-server's client CA path themselves
  {{- end }}
{{- end }}

{{/* Takes the root context: the keys of those among the repo-server and its callers whose Argo CD is before 3.5. */}}
{{- define "argocd.clientCertificate.tooOld" }}
  {{- $keys := list }}
  {{- range pick .argocd.components "repoServer" "server" "controller" "applicationSet" "notifications" }}
    {{- if and .enabled (include "argocd.lacksClientCertificates" .) }}{{ $keys = append $keys .key }}{{ end }}
  {{- end }}
  {{- join ", " $keys }}
{{- end }}

{{/* Takes a component. */}}
{{- define "argocd.lacksClientCertificates" }}
  {{- include "argocd.isOlderThan" (dict "component" . "version" "3.5") }}
{{- end }}

{{/* Takes the root context, and says why there is no certificate although repoServer.clientCertificate is enabled. */}}
{{- define "argocd.clientCertificate.whyNone" }}
  {{- if and .argocd.values.repoServer.clientCertificate.enabled (not .argocd.clientCertificate) }}
    {{- include "argocd.clientCertificate.obstacle" . | default "no server runs, and `argocd --core` can show none" }}
  {{- end }}
{{- end }}
