{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-ssh-known-hosts-cm")) }}

{{- define "argocd.build.config.sshKnownHosts" }}
  {{- with get .argocd.shared "ConfigMap/argocd-ssh-known-hosts-cm" }}
    {{- include "argocd.config" (dict "root" $ "key" "configs.ssh" "kind" .kind "name" .name
      "data" .entries "annotations" $.argocd.values.configs.ssh.annotations) }}
  {{- end }}
{{- end }}
