{{- include "argocd.print" (dict "root" . "objects" (list "server/workload")) }}

{{- define "argocd.build.server.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.server.workload" .)) }}
{{- end }}

{{- define "argocd.server.workload" }}
{{- $values := .values }}
{{- $probe := dict "httpGet" (dict "path" "/healthz" "port" "server") }}
{{- $waitsForSecret := not .argocd.values.configs.secret.createSecret }}
{{- $installsExtensions := and $values.extensions.enabled $values.extensions.extensionList }}
{{- $readAtStart := list
  (and .argocd.values.configs.cm.create (pick .argocd.cm
    "exec.shells" "webhook.maxPayloadSizeMB" "webhook.refresh.jitter" "webhook.refresh.jitter.threshold"))
  (include "argocd.server.loginSettings" .root)
  (include "argocd.redis.client.credentials" .)
  (include "argocd.certificateSecret.contents" .argocd.components.repoServer)
  (include "argocd.certificateSecret.contents" .argocd.components.dex) }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" . "also" $readAtStart) | nindent 8 }}
        {{- include "argocd.setup.checksum" . | nindent 8 }}
    spec:
      containers:
        - args:
            - /usr/local/bin/argocd-server
            - --port={{ $values.containerPorts.server }}
            - --metrics-port={{ $values.containerPorts.metrics }}
            {{- /* Argo CD misreads the variable for this key. */}}
            {{- with get .argocd.params "server.metrics.listen.address" }}
            - {{ print "--metrics-address=" . | toJson }}
            {{- end }}
            {{- include "argocd.redis.client.args" . | nindent 12 }}
          env:
            {{- /* Each server allows its share of the concurrent logins. */}}
            {{- with ternary $values.autoscaling.minReplicas $values.replicas $values.autoscaling.enabled }}
            - name: ARGOCD_API_SERVER_REPLICAS
              value: {{ include "argocd.text" . | toJson }}
            {{- end }}
            {{- include "argocd.env.cliNames" (dict "root" .root) | nindent 12 }}
            {{- include "argocd.redis.client.env" . | nindent 12 }}
          ports:
            - {name: server, containerPort: {{ toJson $values.containerPorts.server }}}
            - {name: metrics, containerPort: {{ toJson $values.containerPorts.metrics }}}
          {{- include "argocd.probes" (dict "values" $values "handler" $probe) | nindent 10 }}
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
            {{- if $values.extensions.enabled }}
            - {name: extensions, mountPath: /tmp/extensions}
            {{- end }}
            {{- if $waitsForSecret }}
            - {name: wait-for-secret, mountPath: /var/run/wait-for-secret}
            {{- end }}
            {{- include "argocd.redis.client.mounts" . | nindent 12 }}
            {{- include "argocd.clusterTokens.mount" . | nindent 12 }}
      {{- if or (include "argocd.setup.isHere" .) $installsExtensions }}
      initContainers:
        {{- include "argocd.setup.container" . | nindent 8 }}
        {{- if $installsExtensions }}{{ include "argocd.server.extensionInstallers" . | nindent 8 }}{{ end }}
      {{- end }}
      volumes:
        - {name: plugins-home, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        {{- include "argocd.volume.configMap" "ssh-known-hosts" | nindent 8 }}
        {{- include "argocd.volume.configMap" "tls-certs" | nindent 8 }}
        {{- include "argocd.volumes.repoServerClient" . | nindent 8 }}
        {{- include "argocd.volume.secret" (dict "name" "argocd-dex-server-tls"
          "keys" (list "tls.crt" "ca.crt")) | nindent 8 }}
        {{- include "argocd.volume.profiler" "server" | nindent 8 }}
        - {name: styles, configMap: {name: argocd-styles-cm, optional: true}}
        {{- if $values.extensions.enabled }}
        - {name: extensions, emptyDir: {}}
        {{- end }}
        {{- include "argocd.setup.volumes" . | nindent 8 }}
        {{- if $waitsForSecret }}
        {{- /* The server exits without it. This way the kubelet holds the pod back instead. */}}
        - {name: wait-for-secret, secret: {secretName: argocd-secret}}
        {{- end }}
        {{- include "argocd.redis.client.volumes" . | nindent 8 }}
        {{- include "argocd.clusterTokens.volume" . | nindent 8 }}
{{- end }}
