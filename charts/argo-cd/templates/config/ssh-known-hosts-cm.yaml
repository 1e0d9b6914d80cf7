{{- include "argocd.init" . }}
{{- $ssh := .argocd.values.configs.ssh }}
{{- if $ssh.create }}
  {{- $hosts := "" }}
  {{- range list $ssh.knownHosts $ssh.extraHosts | compact }}
    {{- $hosts = print $hosts (trimSuffix "\n" .) "\n" }}
  {{- end }}
  {{- include "argocd.config" (dict "root" . "key" "configs.ssh" "kind" "ConfigMap" "name" "argocd-ssh-known-hosts-cm"
    "data" (dict "ssh_known_hosts" $hosts) "annotations" $ssh.annotations) }}
{{- end }}
