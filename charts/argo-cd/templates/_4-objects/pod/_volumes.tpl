{{/* Volumes and mounts that several components have. */}}

{{/* Takes the name of one of Argo CD's ConfigMaps, without argocd- and -cm. */}}
{{- define "argocd.volume.configMap" }}
- name: {{ . }}
  configMap:
    name: argocd-{{ . }}-cm
{{- end }}

{{/* (dict name keys): those keys of an optional Secret of the same name. */}}
{{- define "argocd.volume.secret" }}
- name: {{ .name }}
  secret:
    secretName: {{ .name }}
    optional: true
    items:
      {{- range .keys }}
      - {key: {{ . }}, path: {{ . }}}
      {{- end }}
{{- end }}

{{/* Takes the name of a TLS Secret. */}}
{{- define "argocd.volume.certificate" }}
  {{- include "argocd.volume.secret" (dict "name" . "keys" (list "tls.crt" "tls.key" "ca.crt")) }}
{{- end }}

{{/* What a client needs to trust the repo-server, and to prove itself to it. */}}
{{- define "argocd.volumes.repoServerClient" }}
  {{- include "argocd.volume.certificate" "argocd-repo-server-tls" }}
  {{- include "argocd.volume.secret" (dict "name" "argocd-repo-server-mtls"
    "keys" (list "client.crt" "client.key" "server-ca.crt")) }}
{{- end }}

{{/* Takes the prefix of a component's parameters. Its profiler switch is a file, and changes without a restart. */}}
{{- define "argocd.volume.profiler" }}
- name: argocd-cmd-params-cm
  configMap:
    name: argocd-cmd-params-cm
    optional: true
    items:
      - {key: {{ . }}.profile.enabled, path: profiler.enabled}
{{- end }}

{{/* What a component needs to trust a git server and its commits. The keyring's volume is its own to give. */}}
{{- define "argocd.volumes.git" }}
  {{- include "argocd.volume.configMap" "ssh-known-hosts" }}
  {{- include "argocd.volume.configMap" "tls-certs" }}
  {{- include "argocd.volume.configMap" "gpg-keys" }}
{{- end }}

{{- define "argocd.mounts.git" }}
- {name: ssh-known-hosts, mountPath: /app/config/ssh}
- {name: tls-certs, mountPath: /app/config/tls}
- {name: gpg-keys, mountPath: /app/config/gpg/source}
- {name: gpg-keyring, mountPath: /app/config/gpg/keys}
{{- end }}
