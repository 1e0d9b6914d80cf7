{{- include "argocd.render" (list . "controller" "argocd.controller.workload") }}

{{- define "argocd.controller.workload" }}
{{- $dynamic := .values.dynamicClusterDistribution }}
apiVersion: apps/v1
kind: {{ .kind }}
metadata:
  annotations:
    {{- /* When Argo CD manages itself and the kind changes, it would prune its controller before it has made the next. */}}
    {{- $options := get (index .values (print (lower .kind) "Annotations")) "argocd.argoproj.io/sync-options" | toString }}
    argocd.argoproj.io/sync-options: {{ list $options (ternary "" "PruneLast=true" (contains "PruneLast=" $options)) | compact | join "," | toJson }}
spec:
  replicas: {{ .shards }}
  {{- if $dynamic }}
  {{- include "argocd.controller.strategy" . }}
  {{- include "argocd.fields" (pick . "minReadySeconds") | indent 2 }}
  {{- else }}
  serviceName: {{ toJson .fullname }}
  {{- end }}
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list . (include "argocd.redis.client.credentials" .) (include "argocd.certificateSecret.contents" .argocd.components.repoServer)) | nindent 8 }}
        {{- if $dynamic }}
        {{- /* A controller reads the shard count once, so a new count must restart them all. */}}
        checksum/shard-count: {{ quote .shards }}
        {{- end }}
    spec:
      containers:
        - workingDir: /home/argocd
          args:
            - /usr/local/bin/argocd-application-controller
            - --metrics-port={{ toJson .values.containerPorts.metrics }}
            {{- with and .values.metrics.applicationLabels.enabled .values.metrics.applicationLabels.labels }}
            {{- /* The flag hides the key, so it carries the key's labels too. */}}
            {{- range get $.argocd.params "controller.metrics.application.labels" | splitList "," | concat . | compact | uniq }}
            - --metrics-application-labels
            - {{ toJson . }}
            {{- end }}
            {{- end }}
            {{- include "argocd.redis.client.args" . | indent 12 }}
          env:
            {{- if $dynamic }}
            - {name: ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION, value: "true"}
            - {name: ARGOCD_CONTROLLER_HEARTBEAT_TIME, value: {{ toJson .values.heartbeatTime | quote }}}
            {{- else }}
            - {name: ARGOCD_CONTROLLER_REPLICAS, value: {{ quote .shards }}}
            {{- if and .values.hostNetwork (gt .shards 1) }}
            {{- /* The shard is otherwise taken from the host name, which is now the node's. */}}
            - {name: ARGOCD_CONTROLLER_SHARD, valueFrom: {fieldRef: {fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']"}}}
            {{- end }}
            {{- end }}
            - {name: KUBECACHEDIR, value: /tmp/kubecache}
            {{- /* A dynamic controller reads its name as that of the Deployment to count shards from. */}}
            {{- include "argocd.env.names" (list . (ternary (dict "ARGOCD_APPLICATION_CONTROLLER_NAME" .fullname) dict $dynamic)) | indent 12 }}
            {{- include "argocd.redis.client.env" . | indent 12 }}
          ports:
            - {name: metrics, containerPort: {{ toJson .values.containerPorts.metrics }}}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz" "port" "metrics"))) | indent 10 }}
          volumeMounts:
            - {name: argocd-repo-server-tls, mountPath: /app/config/controller/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: tls-certs, mountPath: /app/config/tls}
            - {name: argocd-home, mountPath: /home/argocd}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: argocd-application-controller-tmp, mountPath: /tmp}
            {{- include "argocd.redis.client.mounts" . | indent 12 }}
      volumes:
        {{- include "argocd.volumes" (list "argocd-home" "argocd-application-controller-tmp" "tls-certs" "argocd-repo-server-tls" "argocd-repo-server-mtls") | indent 8 }}
        {{- include "argocd.volume.profiler" "controller" | indent 8 }}
        {{- include "argocd.redis.client.volumes" . | indent 8 }}
{{- end }}
