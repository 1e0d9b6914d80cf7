{{/* How the single Redis and Redis HA serve TLS. Each helper gives nothing while redis.tls is off. */}}

{{/* Takes the component. The file of the authorities that Redis, Sentinel and HAProxy trust. */}}
{{- define "argocd.redis.tls.caFile" }}
  {{- with .argocd.redis.tls }}
    {{- ternary "/etc/ssl/certs/ca-certificates.crt" "/etc/redis-tls/ca.crt" (empty .caCertFile) }}
  {{- end }}
{{- end }}

{{/*
(dict component port): the arguments of a Redis or a Sentinel. They are not in Redis HA's ConfigMap, which also reaches
pods of the previous revision, with or without the certificate.
*/}}
{{- define "argocd.redis.tls.args" }}
{{- if .component.argocd.redis.tls }}
- --port
- "0"
- --tls-port
- {{ include "argocd.text" .port | toJson }}
- --tls-cert-file
- /etc/redis-tls/tls.crt
- --tls-key-file
- /etc/redis-tls/tls.key
- --tls-auth-clients
- "no"
{{- if .component.argocd.redis.ha }}
- --tls-replication
- "yes"
- --tls-ca-cert-file
- {{ include "argocd.redis.tls.caFile" .component }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes the component. */}}
{{- define "argocd.redis.tls.mount" }}
{{- if .argocd.redis.tls }}
- {name: redis-tls, mountPath: /etc/redis-tls, readOnly: true}
{{- end }}
{{- end }}

{{/* Takes the component that runs Redis. */}}
{{- define "argocd.redis.tls.volume" }}
{{- with .argocd.redis.tls }}
- name: redis-tls
  secret:
    secretName: {{ toJson .secretName }}
    items:
      - {key: {{ toJson .certFile }}, path: tls.crt}
      - {key: {{ toJson .keyFile }}, path: tls.key}
      {{- with .caCertFile }}
      - {key: {{ toJson . }}, path: ca.crt}
      {{- end }}
{{- end }}
{{- end }}

{{/* (dict component port): the start of a shell's command line, which runs that script in the background. */}}
{{- define "argocd.redis.tls.renewal" }}
  {{- if .component.argocd.redis.tls }}
    {{- $script := include "argocd.script" (dict "root" .component.root "path" "files/renew-tls.sh") }}
    {{- printf "(set -- %s; %s) &\n" (include "argocd.text" .port) $script }}
  {{- end }}
{{- end }}
