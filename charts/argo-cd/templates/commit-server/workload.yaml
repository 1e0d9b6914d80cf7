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
        - name: {{ toJson .values.name }}
          args:
            - /usr/local/bin/argocd-commit-server
            {{- include "argocd.items" .values.extraArgs | indent 12 }}
          ports:
            - {name: server, containerPort: 8086}
            - {name: metrics, containerPort: 8087}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz" "port" 8087))) | indent 10 }}
          volumeMounts:
            - {name: ssh-known-hosts, mountPath: /app/config/ssh}
            - {name: tls-certs, mountPath: /app/config/tls}
            - {name: gpg-keys, mountPath: /app/config/gpg/source}
            - {name: gpg-keyring, mountPath: /app/config/gpg/keys}
            - {name: gpg-signing-key, mountPath: /app/config/gpg/signing, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- include "argocd.volumes" (list "ssh-known-hosts" "tls-certs" "gpg-keys" "gpg-keyring" "tmp") | indent 8 }}
        {{- include "argocd.volume.secret" (list "argocd-commit-server-tls" "tls.crt" "tls.key" "ca.crt") | indent 8 }}
        - {name: gpg-signing-key, secret: {secretName: argocd-commit-server-gpg-signing-key, optional: true}}
{{- end }}
