{{- include "argocd.render" (list . "notifications" "argocd.notifications.workload") }}

{{- define "argocd.notifications.workload" }}
apiVersion: apps/v1
kind: Deployment
spec:
  {{- /* It has no leader election, so a second pod would send everything twice. */}}
  replicas: 1
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list . (include "argocd.certificateSecret.contents" .argocd.components.repoServer)) | nindent 8 }}
    spec:
      containers:
        - workingDir: /app
          args:
            - /usr/local/bin/argocd-notifications
            - --metrics-port={{ toJson .values.containerPorts.metrics }}
            - {{ print "--namespace=" .argocd.namespace | toJson }}
            {{- /* This program has no variable for the key. */}}
            {{- with get .argocd.params "repo.server" }}
            - {{ print "--argocd-repo-server=" . | toJson }}
            {{- end }}
            - {{ print "--secret-name=" .values.secret.name | toJson }}
            {{- include "argocd.logFlags" (list . "notificationscontroller") | indent 12 }}
          ports:
            - {name: metrics, containerPort: {{ toJson .values.containerPorts.metrics }}}
          {{- include "argocd.probes" (list .values (dict "tcpSocket" (dict "port" "metrics"))) | indent 10 }}
          volumeMounts:
            - {name: tls-certs, mountPath: /app/config/tls}
            - {name: argocd-repo-server-tls, mountPath: /app/config/reposerver/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
      volumes:
        {{- include "argocd.volumes" (list "tls-certs" "argocd-repo-server-tls" "argocd-repo-server-mtls") | indent 8 }}
{{- end }}
