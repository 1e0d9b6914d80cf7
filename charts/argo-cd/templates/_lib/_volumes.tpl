{{/* Volumes that several components have. Takes a list of names; any other name is scratch space. */}}
{{- define "argocd.volumes" }}
{{- $configMaps := dict "ssh-known-hosts" "argocd-ssh-known-hosts-cm" "tls-certs" "argocd-tls-certs-cm" "gpg-keys" "argocd-gpg-keys-cm" }}
{{- $secrets := dict
  "argocd-repo-server-tls" (list "tls.crt" "tls.key" "ca.crt")
  "argocd-repo-server-mtls" (list "client.crt" "client.key" "server-ca.crt") }}
{{- range . }}
{{- if hasKey $configMaps . }}
- {name: {{ . }}, configMap: {name: {{ get $configMaps . }}}}
{{- else if hasKey $secrets . }}
{{- include "argocd.volume.secret" (prepend (get $secrets .) .) }}
{{- else }}
- {name: {{ . }}, emptyDir: {}}
{{- end }}
{{- end }}
{{- end }}

{{/* (list name key...): those keys of an optional Secret of the same name. */}}
{{- define "argocd.volume.secret" }}
- name: {{ first . }}
  secret: {secretName: {{ first . }}, optional: true, items: [{{ range rest . }}{key: {{ . }}, path: {{ . }}}, {{ end }}]}
{{- end }}

{{/* Takes the prefix of a component's keys. Its profiler switch is a file, so that it changes without a restart. */}}
{{- define "argocd.volume.profiler" }}
- name: argocd-cmd-params-cm
  configMap: {name: argocd-cmd-params-cm, optional: true, items: [{key: {{ . }}.profile.enabled, path: profiler.enabled}]}
{{- end }}
