{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-secret")) }}

{{- define "argocd.build.config.secret" }}
  {{- $secret := .argocd.values.configs.secret }}
  {{- if $secret.createSecret }}
    {{- include "argocd.config" (dict "root" . "key" "configs.secret" "kind" "Secret" "name" "argocd-secret"
      "data" (get .argocd.shared "Secret/argocd-secret").entries
      "labels" $secret.labels "annotations" $secret.annotations "component" .argocd.components.server) }}
  {{- end }}
{{- end }}

{{- /*
The entries of the values, as JSON. A password with no time gets a fixed one: the server would write its own, which logs
the admin out. It writes a time back in whole seconds, with Z for UTC.
*/}}
{{- define "argocd.secret.data" }}
  {{- $secret := .argocd.values.configs.secret }}
  {{- $password := $secret.argocdServerAdminPassword }}
  {{- $time := regexReplaceAll `(:\d\d)\.\d+` $secret.argocdServerAdminPasswordMtime "${1}" }}
  {{- $time = regexReplaceAll `[-+]00:00$` $time "Z" }}
  {{- $data := dict
    "webhook.github.secret" $secret.githubSecret
    "webhook.gitlab.secret" $secret.gitlabSecret
    "webhook.bitbucketserver.secret" $secret.bitbucketServerSecret
    "webhook.bitbucket.uuid" $secret.bitbucketUUID
    "webhook.gogs.secret" $secret.gogsSecret
    "webhook.azuredevops.username" $secret.azureDevops.username
    "webhook.azuredevops.password" $secret.azureDevops.password
    "admin.password" $password
    "admin.passwordMtime" ($time | default (and $password "1970-01-01T00:00:00Z")) }}
  {{- range $name, $text := $data }}
    {{- if not $text }}{{ $_ := unset $data $name }}{{ end }}
  {{- end }}
  {{- include "argocd.text.map" (list $data $secret.extra) }}
{{- end }}

{{- /* (dict root pattern): the entries whose keys match, for a checksum. */}}
{{- define "argocd.secret.matching" }}
  {{- if .root.argocd.values.configs.secret.createSecret }}
    {{- range $name, $text := include "argocd.secret.data" .root | fromJson }}
      {{- if regexMatch $.pattern $name }}{{ list $name $text | toJson }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}
