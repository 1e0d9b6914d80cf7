{{- include "argocd.render" (list . "dex" "argocd.dex.workload") }}

{{- define "argocd.dex.workload" }}
apiVersion: apps/v1
kind: Deployment
spec:
  {{- /* Dex keeps logins in memory, so a second pod would not know the first one's. */}}
  replicas: 1
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list . (include "argocd.certificateSecret.contents" .)) | nindent 8 }}
    spec:
      containers:
        - command:
            - /shared/argocd-dex
            {{- include "argocd.logFlags" (list . "dexserver") | indent 12 }}
          args: [rundex]
          ports:
            {{- range list "http" "grpc" "metrics" }}
            - {name: {{ . }}, containerPort: {{ get $.values.containerPorts . | toJson }}}
            {{- end }}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz/ready" "port" "metrics"))) | indent 10 }}
          volumeMounts:
            - {name: static-files, mountPath: /shared}
            - {name: dexconfig, mountPath: /tmp}
            - {name: argocd-dex-server-tls, mountPath: /tls}
      initContainers:
        - name: copyutil
          {{- include "argocd.container" (list .root (dict "image" .values.initImage "resources" (.values.initImage.resources | default .values.resources)
            "containerSecurityContext" .values.containerSecurityContext)) | nindent 10 }}
          command: [/bin/cp, /usr/local/bin/argocd, /shared/argocd-dex]
          volumeMounts:
            - {name: static-files, mountPath: /shared}
            - {name: dexconfig, mountPath: /tmp}
      volumes:
        {{- include "argocd.volumes" (list "static-files" "dexconfig" "argocd-dex-server-tls") | indent 8 }}
{{- end }}
