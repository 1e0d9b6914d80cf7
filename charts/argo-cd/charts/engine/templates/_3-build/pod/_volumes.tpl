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

{{/* Takes a client: what it needs to trust the repo-server, and to prove itself to it. */}}
{{- define "argocd.volumes.repoServerClient" }}
  {{- include "argocd.volume.certificate" "argocd-repo-server-tls" }}
  {{- $certificate := .argocd.clientCertificate }}
  {{- if not $certificate }}
    {{- include "argocd.volume.secret" (dict "name" "argocd-repo-server-mtls"
      "keys" (list "client.crt" "client.key" "server-ca.crt")) }}
  {{- else }}
- name: argocd-repo-server-mtls
  secret:
    secretName: {{ toJson $certificate.secret }}
    {{- /* A pod that started without it would fail its calls. Only the pod that makes it cannot wait. */}}
    optional: {{ and $certificate.isGenerated (eq .key "server") | empty | not }}
    {{- if and (eq $certificate.certKey "client.crt") (eq $certificate.keyKey "client.key") }}
    {{- /* All keys, since the Secret may or may not have server-ca.crt. */}}
    items: []
    {{- else }}
    items:
      - {key: {{ toJson $certificate.certKey }}, path: client.crt}
      - {key: {{ toJson $certificate.keyKey }}, path: client.key}
    {{- end }}
  {{- end }}
{{- end }}

{{/* A token for one of the chart's init containers, whether or not the pod has one. */}}
{{- define "argocd.volume.apiAccess" }}
- name: kube-api-access
  projected:
    sources:
      - serviceAccountToken: {path: token, expirationSeconds: 3600}
      - configMap:
          name: kube-root-ca.crt
          items: [{key: ca.crt, path: ca.crt}]
      - downwardAPI:
          items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]
{{- end }}

{{- define "argocd.mount.apiAccess" }}
- {name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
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
