{{- include "argocd.init" . }}
{{- $secret := .argocd.values.configs.secret }}
{{- if $secret.createSecret }}
  {{- $policy := ternary (dict "helm.sh/resource-policy" "keep") dict $secret.keep }}
  {{- $annotations := include "argocd.text.map" (list $policy $secret.annotations) | fromJson }}
  {{- include "argocd.config" (dict "root" . "key" "configs.secret" "kind" "Secret" "name" "argocd-secret"
    "data" (include "argocd.secret.data" . | fromJson)
    "labels" $secret.labels "annotations" $annotations "component" .argocd.components.server) }}
{{- end }}

{{- /*
Its entries, as JSON. A password with no time gets a fixed one: the server would write its own, which logs the admin
out and conflicts with server-side apply.
*/}}
{{- define "argocd.secret.data" }}
  {{- $secret := .argocd.values.configs.secret }}
  {{- $password := $secret.argocdServerAdminPassword }}
  {{- $data := dict
    "webhook.github.secret" $secret.githubSecret
    "webhook.gitlab.secret" $secret.gitlabSecret
    "webhook.bitbucketserver.secret" $secret.bitbucketServerSecret
    "webhook.bitbucket.uuid" $secret.bitbucketUUID
    "webhook.gogs.secret" $secret.gogsSecret
    "webhook.azuredevops.username" $secret.azureDevops.username
    "webhook.azuredevops.password" $secret.azureDevops.password
    "admin.password" $password
    "admin.passwordMtime" ($secret.argocdServerAdminPasswordMtime | default (and $password "1970-01-01T00:00:00Z")) }}
  {{- range $name, $text := $data }}
    {{- if not $text }}{{ $_ := unset $data $name }}{{ end }}
  {{- end }}
  {{- include "argocd.text.map" (list $data $secret.extra) }}
{{- end }}

{{- /* Not empty if its manifest has the field `data`. Helm 3 empties the Secret when that field goes. */}}
{{- define "argocd.secret.hasData" }}
  {{- if or .argocd.values.configs.keepAddedEntries (include "argocd.secret.data" . | fromJson) }}true{{ end }}
{{- end }}

{{- /* (dict root pattern): the entries whose keys match, for a checksum. */}}
{{- define "argocd.secret.matching" }}
  {{- if .root.argocd.values.configs.secret.createSecret }}
    {{- range $name, $text := include "argocd.secret.data" .root | fromJson }}
      {{- if regexMatch $.pattern $name }}{{ list $name $text | toJson }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}
