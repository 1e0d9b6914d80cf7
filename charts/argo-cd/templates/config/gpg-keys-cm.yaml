{{- include "argocd.init" . }}
{{- $gpg := .argocd.values.configs.gpg }}
{{- include "argocd.config" (dict "root" . "kind" "ConfigMap" "name" "argocd-gpg-keys-cm" "data" $gpg.keys "key" "configs.gpg.keys" "values" $gpg) }}
