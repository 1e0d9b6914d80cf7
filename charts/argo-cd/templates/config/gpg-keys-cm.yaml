{{- include "argocd.init" . }}
{{- $gpg := .argocd.values.configs.gpg }}
{{- include "argocd.config" (dict "root" . "key" "configs.gpg.keys" "kind" "ConfigMap" "name" "argocd-gpg-keys-cm"
  "data" $gpg.keys "annotations" $gpg.annotations) }}
