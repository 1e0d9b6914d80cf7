{{- include "argocd.print" (dict "root" . "objects" (list "notifications/workload")) }}

{{- define "argocd.build.notifications.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.notifications.workload" .)) }}
{{- end }}

{{- define "argocd.notifications.workload" }}
{{- $probe := dict "tcpSocket" (dict "port" "metrics") }}
{{- $readAtStart := list (include "argocd.certificateSecret.contents" .argocd.components.repoServer) }}
apiVersion: apps/v1
kind: Deployment
spec:
  {{- /* It has no leader election, so a second pod would send everything twice. */}}
  replicas: 1
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" . "also" $readAtStart) | nindent 8 }}
    spec:
      containers:
        - workingDir: /app
          args:
            - /usr/local/bin/argocd-notifications
            - --metrics-port={{ .values.containerPorts.metrics }}
            - {{ print "--namespace=" .argocd.namespace | toJson }}
            {{- /* This program has no variable for the key. */}}
            {{- with get .argocd.params "repo.server" }}
            - {{ print "--argocd-repo-server=" . | toJson }}
            {{- end }}
            - {{ print "--secret-name=" .values.secret.name | toJson }}
            {{- include "argocd.logFlags" . | nindent 12 }}
          ports:
            - {name: metrics, containerPort: {{ toJson .values.containerPorts.metrics }}}
          {{- include "argocd.probes" (dict "values" .values "handler" $probe) | nindent 10 }}
          volumeMounts:
            - {name: tls-certs, mountPath: /app/config/tls}
            - {name: argocd-repo-server-tls, mountPath: /app/config/reposerver/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
      volumes:
        {{- include "argocd.volume.configMap" "tls-certs" | nindent 8 }}
        {{- include "argocd.volumes.repoServerClient" . | nindent 8 }}
{{- end }}
