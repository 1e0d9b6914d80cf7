{{/*
Helm stores a release, compressed, in one Secret of at most 1 MiB. The chart takes half of that. Credentials
do not compress and are stored twice, as values and as objects, so about 245 kB of them fill the rest.
*/}}
{{- define "argocd.checks.releaseSize" }}
  {{- $configs := .argocd.values.configs }}
  {{- $size := list $configs.secret.extra $configs.tls.certificates $configs.gpg.keys | toJson | len }}
  {{- range $configs.clusterCredentials }}{{ $size = add $size (toJson .config | len) }}{{ end }}
  {{- range concat (values $configs.repositories) (values $configs.credentialTemplates) }}
    {{- $size = add $size (omit . "url" "name" "type" "project" | values | toJson | len) }}
  {{- end }}
  {{- if and .argocd.values.storedByHelm (gt $size 245500) }}
    {{- include "argocd.warn" (dict "id" "release-size" "root" . "key" "configs"
      "problem" (printf `holds %d kB of credentials and certificates, so the release may exceed the 1 MiB that
        Helm can store` (div $size 1000))
      "remedy" `Share a credential template among repositories, or keep cluster and repository Secrets outside the
        release. If only Argo CD or another tool renders this chart, set storedByHelm to false`) }}
  {{- end }}
{{- end }}
