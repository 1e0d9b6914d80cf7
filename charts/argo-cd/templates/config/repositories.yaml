{{- include "argocd.init" . }}
{{- $configs := .argocd.values.configs }}
{{- range $kind := list (dict "key" "repositories" "type" "repository" "prefix" "argocd-repo-") (dict "key" "credentialTemplates" "type" "repo-creds" "prefix" "argocd-repo-creds-") }}
  {{- range $name, $data := get $configs .key }}
    {{- if $data }}
      {{- include "argocd.config.credential" (dict "argocd" $.argocd "type" $kind.type "name" (print $kind.prefix $name) "data" $data
        "key" (printf "configs.%s.%s" $kind.key $name) "annotations" (get $configs (print $kind.key "Annotations"))) }}
    {{- end }}
  {{- end }}
{{- end }}
