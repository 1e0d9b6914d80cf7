{{- include "argocd.print" (dict "root" . "objects" (list "commitServer/workload")) }}

{{- define "argocd.build.commitServer.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.commitServer.workload" .)) }}
{{- end }}

{{- define "argocd.commitServer.workload" }}
{{- $probe := dict "httpGet" (dict "path" "/healthz" "port" 8087) }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" .) | nindent 8 }}
    spec:
      containers:
        - args: [/usr/local/bin/argocd-commit-server]
          ports:
            - {name: server, containerPort: {{ .ports.server }}}
            - {name: metrics, containerPort: {{ .ports.metrics }}}
          {{- include "argocd.probes" (dict "values" .values "handler" $probe) | nindent 10 }}
          volumeMounts:
            {{- include "argocd.mounts.git" . | nindent 12 }}
            - {name: gpg-signing-key, mountPath: /app/config/gpg/signing, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- include "argocd.volumes.git" . | nindent 8 }}
        - {name: gpg-keyring, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        {{- include "argocd.volume.certificate" "argocd-commit-server-tls" | nindent 8 }}
        - name: gpg-signing-key
          secret:
            secretName: argocd-commit-server-gpg-signing-key
            optional: true
{{- end }}
