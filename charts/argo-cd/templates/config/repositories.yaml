{{- include "argocd.print" (dict "root" . "objects" (list "configs/repository" "configs/repo-creds")) }}

{{- define "argocd.build.config.repositories" }}
  {{- $configs := .argocd.values.configs }}
  {{- range $kind := list
    (dict "section" "repositories" "type" "repository" "prefix" "argocd-repo-"
      "annotations" $configs.repositoriesAnnotations)
    (dict "section" "credentialTemplates" "type" "repo-creds" "prefix" "argocd-repo-creds-"
      "annotations" $configs.credentialTemplatesAnnotations) }}
    {{- $secrets := dict }}
    {{- range $name, $data := get $configs $kind.section }}
      {{- if kindIs "map" $data.gcpServiceAccountKey }}
        {{- /* It is a JSON document, which reaches the chart as a map when it is pasted without quotes. */}}
        {{- $data = set (deepCopy $data) "gcpServiceAccountKey" (toRawJson $data.gcpServiceAccountKey) }}
      {{- end }}
      {{- if $data }}
        {{- $_ := set $secrets (print $kind.prefix $name) (dict "key" (printf "configs.%s.%s" $kind.section $name)
          "data" (omit $data "externalSecret") "annotations" $kind.annotations "external" $data.externalSecret) }}
      {{- end }}
    {{- end }}
    {{- include "argocd.credentials" (dict "root" $ "type" $kind.type "secrets" $secrets) }}
  {{- end }}
{{- end }}
