{{- include "argocd.render" (list . "redis-ha" "argocd.redisHA.workload") }}

{{- define "argocd.redisHA.workload" }}
{{- $values := .values }}
apiVersion: apps/v1
kind: StatefulSet
spec:
  serviceName: {{ toJson .names.base }}
  podManagementPolicy: OrderedReady
  {{- /* Without a partition, a deleted pod would come back with the old template in mid-rollout. */}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
  template:
    metadata:
      annotations:
        checksum/config: {{ include "argocd.redisHA.files" . | sha256sum | quote }}
        {{- include "argocd.redisHA.scrape" (list . 9121) | indent 8 }}
    spec:
      initContainers:
        {{- include "argocd.redis.secretInit.container" . | indent 8 }}
        - name: config-init
          {{- include "argocd.container" (list .root (set (omit $values) "resources" $values.init.resources)) | nindent 10 }}
          command: [sh, /config/configure.sh]
          env:
            {{- include "argocd.redisHA.env" . | indent 12 }}
            - {name: DOWN_AFTER_MILLISECONDS, value: {{ toJson $values.sentinel.downAfterMilliseconds | quote }}}
            - {name: FAILOVER_TIMEOUT_MILLISECONDS, value: {{ toJson $values.sentinel.failoverTimeoutMilliseconds | quote }}}
          volumeMounts:
            - {name: config, mountPath: /config, readOnly: true}
            - {name: state, mountPath: /state}
      containers:
        - command: [redis-server]
          args: [/state/redis.conf]
          env:
            {{- include "argocd.redisHA.env" . | indent 12 }}
          ports:
            - {name: redis, containerPort: 6379}
          {{- include "argocd.probes" (list (pick $values "readinessProbe") (dict "exec" (dict "command" (list "sh" "/config/ready.sh")))) | indent 10 }}
          {{- include "argocd.probes" (list (omit $values "readinessProbe") (include "argocd.redis.ping" (list 6379 "PONG|LOADING|MASTERDOWN") | fromJson)) | indent 10 }}
          volumeMounts:
            - {name: config, mountPath: /config, readOnly: true}
            - {name: state, mountPath: /state}
            - {name: data, mountPath: /data}
        - name: sentinel
          {{- include "argocd.container" (list .root (set (omit $values) "resources" $values.sentinel.resources)) | nindent 10 }}
          command: [redis-server]
          args: [/state/sentinel.conf, --sentinel]
          ports:
            - {name: sentinel, containerPort: 26379}
          {{- include "argocd.probes" (list $values (include "argocd.redis.ping" (list 26379 "PONG") | fromJson)) | indent 10 }}
          volumeMounts:
            - {name: state, mountPath: /state}
        {{- with and $values.exporter.enabled $values.exporter }}
        {{- $container := dict "image" (dict "repository" .image "tag" .tag "digest" .digest) "resources" .resources "containerSecurityContext" $values.containerSecurityContext }}
        {{- $path := dict "name" "REDIS_EXPORTER_WEB_TELEMETRY_PATH" "value" (.serviceMonitor.telemetryPath | default "/metrics") }}
        {{- include "argocd.redis.exporter" (dict "component" $ "name" "redis-exporter" "values" $container "ports" (dict "redis" 6379 "metrics" 9121) "env" (list $path)) | indent 8 }}
        {{- end }}
      volumes:
        - {name: config, configMap: {name: {{ toJson .names.config }}}}
        {{- /* Redis and Sentinel rewrite their files, password included, and a failover waits for that. */}}
        - {name: state, emptyDir: {medium: Memory, sizeLimit: {{ $values.emptyDir.sizeLimit | default "8Mi" | toJson }}}}
        {{- if not $values.persistentVolume.enabled }}
        - {name: data, emptyDir: {}}
        {{- end }}
        {{- include "argocd.redis.secretInit.volume" . | indent 8 }}
  {{- with and $values.persistentVolume.enabled $values.persistentVolume }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: {{ toJson .size }}}}
        {{- with .storageClass }}
        storageClassName: {{ ternary "" . (eq . "-") | toJson }}
        {{- end }}
  {{- end }}
{{- end }}

{{- /* What the scripts need to know. */}}
{{- define "argocd.redisHA.env" }}
- {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
- {name: MEMBERS, value: {{ join " " .names.members | toJson }}}
- {name: MASTER_GROUP, value: {{ toJson .values.redis.masterGroupName }}}
{{- include "argocd.redis.passwordEnv" . }}
{{- end }}
