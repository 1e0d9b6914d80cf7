{{/*
These take a component that reads the server's signing key once, at start, and fails without it. The kubelet starts no
container until that key can be mounted, which needs neither a script nor the network. With no server, none will come.
*/}}
{{- define "argocd.waitForServer.volume" }}
{{- if include "argocd.hasPods" .argocd.components.server }}
- name: wait-for-server
  secret:
    secretName: argocd-secret
    items:
      - {key: server.secretkey, path: key}
      {{- with and (eq .key "applicationSet") .argocd.setup.marker }}
      {{- /* It reads the webhook secrets once too. */}}
      - {key: {{ . }}, path: webhooks}
      {{- end }}
{{- end }}
{{- end }}

{{- define "argocd.waitForServer.mount" }}
{{- if include "argocd.hasPods" .argocd.components.server }}
- {name: wait-for-server, mountPath: /var/run/wait-for-server}
{{- end }}
{{- end }}
