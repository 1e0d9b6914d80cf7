{{- include "argocd.init" . }}
{{- $secret := .argocd.values.configs.secret }}
{{- if $secret.createSecret }}
  {{- include "argocd.config" (dict "root" . "kind" "Secret" "name" "argocd-secret" "data" (include "argocd.secret.data" . | fromJson)
    "key" "configs.secret" "values" $secret "labels" $secret.labels "component" "server") }}
{{- end }}

{{- /* A password with no time gets a fixed one. The server would write its own, which logs the admin out and conflicts with server-side apply. */}}
{{- define "argocd.secret.data" }}
  {{- $secret := .argocd.values.configs.secret }}
  {{- $data := dict
    "webhook.github.secret" $secret.githubSecret
    "webhook.gitlab.secret" $secret.gitlabSecret
    "webhook.bitbucketserver.secret" $secret.bitbucketServerSecret
    "webhook.bitbucket.uuid" $secret.bitbucketUUID
    "webhook.gogs.secret" $secret.gogsSecret
    "webhook.azuredevops.username" $secret.azureDevops.username
    "webhook.azuredevops.password" $secret.azureDevops.password
    "admin.password" $secret.argocdServerAdminPassword
    "admin.passwordMtime" ($secret.argocdServerAdminPasswordMtime | default (and $secret.argocdServerAdminPassword "1970-01-01T00:00:00Z")) }}
  {{- range $key, $value := $data }}{{ if not $value }}{{ $_ := unset $data $key }}{{ end }}{{ end }}
  {{- include "argocd.text.map" (list $data $secret.extra) }}
{{- end }}

{{- /* (list $ pattern): the entries whose keys match, for a checksum. */}}
{{- define "argocd.secret.matching" }}
  {{- if (first .).argocd.values.configs.secret.createSecret }}
    {{- range $key, $text := include "argocd.secret.data" (first .) | fromJson }}
      {{- if regexMatch (last $) $key }}{{ list $key $text | toJson }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}
