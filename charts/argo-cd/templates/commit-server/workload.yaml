{{- include "argocd.render" (list . "commitServer" "argocd.commitServer.workload") }}

{{- define "argocd.commitServer.workload" }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list .) | nindent 8 }}
    spec:
      containers:
        - args: [/usr/local/bin/argocd-commit-server]
          ports:
            - {name: server, containerPort: 8086}
            - {name: metrics, containerPort: 8087}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz" "port" 8087))) | indent 10 }}
          volumeMounts:
            {{- include "argocd.mounts.git" . | indent 12 }}
            - {name: gpg-signing-key, mountPath: /app/config/gpg/signing, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- include "argocd.volumes" (list "ssh-known-hosts" "tls-certs" "gpg-keys" "gpg-keyring" "tmp" "argocd-commit-server-tls") | indent 8 }}
        - {name: gpg-signing-key, secret: {secretName: argocd-commit-server-gpg-signing-key, optional: true}}
{{- end }}
