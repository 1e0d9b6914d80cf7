{{- include "argocd.render" (list . "applicationSet" "argocd.applicationSet.workload") }}

{{- define "argocd.applicationSet.workload" }}
{{- $ports := .values.containerPorts }}
apiVersion: apps/v1
kind: Deployment
spec:
  {{- with include "argocd.applicationSet.replicas" . }}
  replicas: {{ . }}
  {{- end }}
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list .
          (include "argocd.secret.matching" (list .root `^webhook\.`))
          (include "argocd.certificateSecret.contents" .argocd.components.repoServer)) | nindent 8 }}
    spec:
      containers:
        - args:
            - /usr/local/bin/argocd-applicationset-controller
            - --metrics-addr=:{{ toJson $ports.metrics }}
            - --probe-addr=:{{ toJson $ports.probe }}
            - --webhook-addr=:{{ toJson $ports.webhook }}
          env:
            - {name: NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
          ports:
            {{- range list "metrics" "probe" "webhook" }}
            - {name: {{ . }}, containerPort: {{ get $ports . | toJson }}}
            {{- end }}
          {{- include "argocd.probes" (list .values (dict "tcpSocket" (dict "port" "probe"))) | indent 10 }}
          volumeMounts:
            {{- include "argocd.mounts.git" . | indent 12 }}
            - {name: argocd-repo-server-tls, mountPath: /app/config/reposerver/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- include "argocd.volumes" (list "ssh-known-hosts" "tls-certs" "gpg-keys" "gpg-keyring" "tmp" "argocd-repo-server-tls" "argocd-repo-server-mtls") | indent 8 }}
        {{- include "argocd.volume.profiler" "applicationsetcontroller" | indent 8 }}
{{- end }}

{{- /* replicaCount is the older spelling, and counts only while replicas is null. */}}
{{- define "argocd.applicationSet.replicas" }}
  {{- $replicas := include "argocd.text" .values.replicas }}
  {{- $older := include "argocd.text" .values.replicaCount }}
  {{- include "argocd.warn.when" (list . (and $replicas $older (ne $replicas $older)) (printf ".replicaCount: applicationSet.replicas wins over it, with %s. Set that instead." $replicas)) }}
  {{- $replicas | default $older }}
{{- end }}
