{{- include "argocd.print" (dict "root" . "objects" (list "dex/workload")) }}

{{- define "argocd.build.dex.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload" "manifest" (include "argocd.dex.workload" .)) }}
{{- end }}

{{- define "argocd.dex.workload" }}
{{- $values := .values }}
{{- $probe := dict "httpGet" (dict "path" "/healthz/ready" "port" "metrics") }}
{{- $readAtStart := list (include "argocd.certificateSecret.contents" .) }}
apiVersion: apps/v1
kind: Deployment
spec:
  {{- /* Dex keeps logins in memory, so a second pod would not know the first one's. */}}
  replicas: 1
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" . "also" $readAtStart) | nindent 8 }}
    spec:
      containers:
        - command:
            - /shared/argocd-dex
            {{- include "argocd.logFlags" . | nindent 12 }}
          args: [rundex]
          ports:
            - {name: http, containerPort: {{ toJson $values.containerPorts.http }}}
            - {name: grpc, containerPort: {{ toJson $values.containerPorts.grpc }}}
            - {name: metrics, containerPort: {{ toJson $values.containerPorts.metrics }}}
          {{- include "argocd.probes" (dict "values" $values "handler" $probe) | nindent 10 }}
          volumeMounts:
            - {name: static-files, mountPath: /shared}
            - {name: dexconfig, mountPath: /tmp}
            - {name: argocd-dex-server-tls, mountPath: /tls}
      initContainers:
        - name: copyutil
          {{- include "argocd.container" (dict "root" .root "image" $values.initImage
            "resources" ($values.initImage.resources | default $values.resources)
            "securityContext" $values.containerSecurityContext) | nindent 10 }}
          {{- /* It may run again while the earlier copy does, which only -f can replace. */}}
          command: [/bin/cp, -f, /usr/local/bin/argocd, /shared/argocd-dex]
          volumeMounts:
            - {name: static-files, mountPath: /shared}
            - {name: dexconfig, mountPath: /tmp}
            {{- include "argocd.waitForServer.mount" . | nindent 12 }}
      volumes:
        - {name: static-files, emptyDir: {}}
        - {name: dexconfig, emptyDir: {}}
        {{- include "argocd.volume.certificate" "argocd-dex-server-tls" | nindent 8 }}
        {{- include "argocd.waitForServer.volume" . | nindent 8 }}
{{- end }}
