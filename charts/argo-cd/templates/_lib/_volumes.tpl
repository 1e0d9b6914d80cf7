{{/* Volumes that several components have. Takes a list of names: of Argo CD's ConfigMaps, of its TLS Secrets, or of scratch space. */}}
{{- define "argocd.volumes" }}
{{- range . }}
{{- if eq . "ssh-known-hosts" "tls-certs" "gpg-keys" }}
- {name: {{ . }}, configMap: {name: argocd-{{ . }}-cm}}
{{- else if hasSuffix "-tls" . }}{{ include "argocd.volume.secret" (list . "tls.crt" "tls.key" "ca.crt") }}
{{- else if hasSuffix "-mtls" . }}{{ include "argocd.volume.secret" (list . "client.crt" "client.key" "server-ca.crt") }}
{{- else }}
- {name: {{ . }}, emptyDir: {}}
{{- end }}
{{- end }}
{{- end }}

{{/* (list name key...): those keys of an optional Secret of the same name. */}}
{{- define "argocd.volume.secret" }}
- {name: {{ first . }}, secret: {secretName: {{ first . }}, optional: true, items: [{{ range rest . }}{key: {{ . }}, path: {{ . }}}, {{ end }}]}}
{{- end }}

{{/* Takes the prefix of a component's keys. Its profiler switch is a file, so that it changes without a restart. */}}
{{- define "argocd.volume.profiler" }}
- {name: argocd-cmd-params-cm, configMap: {name: argocd-cmd-params-cm, optional: true, items: [{key: {{ . }}.profile.enabled, path: profiler.enabled}]}}
{{- end }}

{{/* What a component needs to trust a git server and its commits. */}}
{{- define "argocd.mounts.git" }}
- {name: ssh-known-hosts, mountPath: /app/config/ssh}
- {name: tls-certs, mountPath: /app/config/tls}
- {name: gpg-keys, mountPath: /app/config/gpg/source}
- {name: gpg-keyring, mountPath: /app/config/gpg/keys}
{{- end }}
