{{- include "argocd.init" . }}
{{- with get .argocd.shared "ConfigMap/argocd-ssh-known-hosts-cm" }}
  {{- include "argocd.config" (dict "root" $ "key" "configs.ssh" "kind" .kind "name" .name
    "data" .entries "annotations" $.argocd.values.configs.ssh.annotations) }}
{{- end }}
