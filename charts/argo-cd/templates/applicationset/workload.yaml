{{- include "argocd.print" (dict "root" . "objects" (list "applicationSet/workload")) }}

{{- define "argocd.build.applicationSet.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.applicationSet.workload" .)) }}
{{- end }}

{{- define "argocd.applicationSet.workload" }}
{{- $ports := .values.containerPorts }}
{{- $probe := dict "tcpSocket" (dict "port" "probe") }}
{{- $readAtStart := list
  (include "argocd.secret.matching" (dict "root" .root "pattern" `^webhook\.`))
  (include "argocd.certificateSecret.contents" .argocd.components.repoServer) }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" . "also" $readAtStart) | nindent 8 }}
    spec:
      containers:
        - args:
            - /usr/local/bin/argocd-applicationset-controller
            - --metrics-addr=:{{ $ports.metrics }}
            - --probe-addr=:{{ $ports.probe }}
            - --webhook-addr=:{{ $ports.webhook }}
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
          ports:
            - {name: metrics, containerPort: {{ toJson $ports.metrics }}}
            - {name: probe, containerPort: {{ toJson $ports.probe }}}
            - {name: webhook, containerPort: {{ toJson $ports.webhook }}}
          {{- include "argocd.probes" (dict "values" .values "handler" $probe) | nindent 10 }}
          volumeMounts:
            {{- include "argocd.mounts.git" . | nindent 12 }}
            - {name: argocd-repo-server-tls, mountPath: /app/config/reposerver/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: tmp, mountPath: /tmp}
            {{- include "argocd.waitForServer.mount" . | nindent 12 }}
      volumes:
        {{- include "argocd.volumes.git" . | nindent 8 }}
        - {name: gpg-keyring, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        {{- include "argocd.volumes.repoServerClient" . | nindent 8 }}
        {{- include "argocd.volume.profiler" "applicationsetcontroller" | nindent 8 }}
        {{- include "argocd.waitForServer.volume" . | nindent 8 }}
{{- end }}
