{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-gpg-keys-cm")) }}

{{- define "argocd.build.config.gpgKeys" }}
  {{- $gpg := .argocd.values.configs.gpg }}
  {{- include "argocd.config" (dict "root" . "key" "configs.gpg.keys" "kind" "ConfigMap" "name" "argocd-gpg-keys-cm"
    "data" $gpg.keys "annotations" $gpg.annotations) }}
{{- end }}
