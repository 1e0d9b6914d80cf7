{{- include "argocd.render" (list . "server" "argocd.server.workload") }}

{{- define "argocd.server.workload" }}
{{- $extensions := .values.extensions }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list .
          (and .argocd.values.configs.cm.create (pick .argocd.cm "exec.shells" "webhook.maxPayloadSizeMB" "webhook.refresh.jitter" "webhook.refresh.jitter.threshold"))
          (include "argocd.secret.matching" (list .root `^webhook\.azuredevops\.`))
          (include "argocd.redis.client.credentials" .)
          (include "argocd.certificateSecret.contents" .argocd.components.repoServer)
          (include "argocd.certificateSecret.contents" .argocd.components.dex)) | nindent 8 }}
    spec:
      containers:
        - args:
            - /usr/local/bin/argocd-server
            - --port={{ toJson .values.containerPorts.server }}
            - --metrics-port={{ toJson .values.containerPorts.metrics }}
            {{- /* Argo CD misreads the variable for this key. */}}
            {{- with get .argocd.params "server.metrics.listen.address" }}
            - {{ print "--metrics-address=" . | toJson }}
            {{- end }}
            {{- include "argocd.redis.client.args" . | indent 12 }}
          env:
            {{- /* Each server allows its share of the concurrent logins. */}}
            {{- with ternary .values.autoscaling.minReplicas .values.replicas .values.autoscaling.enabled }}
            - {name: ARGOCD_API_SERVER_REPLICAS, value: {{ toJson . | quote }}}
            {{- end }}
            {{- include "argocd.env.names" (list . dict) | indent 12 }}
            {{- include "argocd.redis.client.env" . | indent 12 }}
          ports:
            - {name: server, containerPort: {{ toJson .values.containerPorts.server }}}
            - {name: metrics, containerPort: {{ toJson .values.containerPorts.metrics }}}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz" "port" "server"))) | indent 10 }}
          volumeMounts:
            - {name: ssh-known-hosts, mountPath: /app/config/ssh}
            - {name: tls-certs, mountPath: /app/config/tls}
            - {name: argocd-repo-server-tls, mountPath: /app/config/server/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: argocd-dex-server-tls, mountPath: /app/config/dex/tls}
            - {name: plugins-home, mountPath: /home/argocd}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: styles, mountPath: /shared/app/custom}
            - {name: tmp, mountPath: /tmp}
            {{- if $extensions.enabled }}
            - {name: extensions, mountPath: /tmp/extensions}
            {{- end }}
            {{- include "argocd.redis.client.mounts" . | indent 12 }}
      {{- with and $extensions.enabled $extensions.extensionList }}
      initContainers:
        {{- range . }}
        - name: {{ include "argocd.text" .name | toJson }}
          {{- include "argocd.container" (list $.root $extensions) | nindent 10 }}
          env: {{ include "argocd.merge.lastWins" (list "name" (prepend (.env | default list) (dict "name" "EXTENSIONS_DIR" "value" "/tmp/extensions"))) }}
          volumeMounts:
            - {name: extensions, mountPath: /tmp/extensions/}
            - {name: tmp, mountPath: /tmp}
        {{- end }}
      {{- end }}
      volumes:
        {{- include "argocd.volumes" (list "plugins-home" "tmp" "ssh-known-hosts" "tls-certs" "argocd-repo-server-tls" "argocd-repo-server-mtls") | indent 8 }}
        {{- include "argocd.volume.secret" (list "argocd-dex-server-tls" "tls.crt" "ca.crt") | indent 8 }}
        {{- include "argocd.volume.profiler" "server" | indent 8 }}
        - {name: styles, configMap: {name: argocd-styles-cm, optional: true}}
        {{- if $extensions.enabled }}
        - {name: extensions, emptyDir: {}}
        {{- end }}
        {{- include "argocd.redis.client.volumes" . | indent 8 }}
{{- end }}
