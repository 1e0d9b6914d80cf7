{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha/workload")) }}

{{- define "argocd.build.redisHA.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.redisHA.workload" .)) }}
{{- end }}

{{- define "argocd.redisHA.workload" }}
{{- $values := .values }}
{{- $initResources := $values.init.resources | default $values.resources }}
{{- $hasData := dict "exec" (dict "command" (list "sh" "/config/ready.sh")) }}
{{- $redisAnswers := include "argocd.redis.ping" (dict "component" . "port" .ports.redis
  "answers" "PONG|LOADING|MASTERDOWN") | fromJson }}
{{- $sentinelAnswers := include "argocd.redis.ping" (dict "component" . "port" .ports.sentinel
  "answers" "PONG") | fromJson }}
{{- $renewal := include "argocd.redis.tls.renewal" (dict "component" . "port" .ports.redis) }}
{{- $start := print $renewal `sh /config/step-down.sh & exec redis-server "$@"` }}
apiVersion: apps/v1
kind: StatefulSet
spec:
  serviceName: {{ toJson .argocd.redis.ha.base }}
  updateStrategy:
    type: RollingUpdate
    {{- /* Without a partition, a deleted pod would come back with the old template in mid-rollout. */}}
    rollingUpdate: {partition: 0}
  template:
    metadata:
      annotations:
        checksum/config: {{ include "argocd.redisHA.files" . | sha256sum | quote }}
        {{- include "argocd.redisHA.scrapeAnnotations" (dict "component" . "port" .ports.metrics) | nindent 8 }}
    spec:
      initContainers:
        {{- if eq .argocd.redis.password "generated" }}
        {{- include "argocd.redis.secretInit.container" (dict "root" .root "resources" $initResources) | nindent 8 }}
        {{- end }}
        - name: config-init
          {{- include "argocd.container" (dict "root" .root "image" $values.image
            "resources" $initResources "securityContext" $values.containerSecurityContext) | nindent 10 }}
          command: [sh, /config/configure.sh]
          env:
            {{- include "argocd.redisHA.env" . | nindent 12 }}
            - name: DOWN_AFTER_MILLISECONDS
              value: {{ include "argocd.text" $values.sentinel.downAfterMilliseconds | toJson }}
            - name: FAILOVER_TIMEOUT_MILLISECONDS
              value: {{ include "argocd.text" $values.sentinel.failoverTimeoutMilliseconds | toJson }}
          volumeMounts:
            - {name: config, mountPath: /config, readOnly: true}
            - {name: state, mountPath: /state}
            - {name: data, mountPath: /data}
            {{- include "argocd.redis.tls.mount" . | nindent 12 }}
      containers:
        {{- /* Not a script of the ConfigMap, which a rollback may take away from a pod that then restarts. */}}
        - command: [sh, -c, {{ toJson $start }}, redis-server]
          args:
            - /state/redis.conf
            {{- include "argocd.redis.tls.args" (dict "component" . "port" .ports.redis) | nindent 12 }}
          env:
            {{- include "argocd.redisHA.env" . | nindent 12 }}
          ports:
            - {name: redis, containerPort: {{ .ports.redis }}}
          {{- include "argocd.probes" (dict "values" (pick $values "readinessProbe") "handler" $hasData) | nindent 10 }}
          {{- include "argocd.probes" (dict "values" (omit $values "readinessProbe")
            "handler" $redisAnswers) | nindent 10 }}
          volumeMounts:
            - {name: config, mountPath: /config, readOnly: true}
            - {name: state, mountPath: /state}
            - {name: data, mountPath: /data}
            {{- include "argocd.redis.tls.mount" . | nindent 12 }}
        - name: sentinel
          {{- include "argocd.container" (dict "root" .root "image" $values.image
            "resources" $values.sentinel.resources "securityContext" $values.containerSecurityContext) | nindent 10 }}
          command: [redis-server]
          args:
            - /state/sentinel.conf
            {{- include "argocd.redis.tls.args" (dict "component" . "port" .ports.sentinel) | nindent 12 }}
            - --sentinel
          {{- with .argocd.redis.sentinelPassword }}
          {{- /* For its probes. */}}
          env:
            - name: REDISCLI_AUTH
              valueFrom: {secretKeyRef: {{ toJson . }}}
          {{- end }}
          ports:
            - {name: sentinel, containerPort: {{ .ports.sentinel }}}
          {{- include "argocd.probes" (dict "values" $values "handler" $sentinelAnswers) | nindent 10 }}
          {{- with $values.sentinel.lifecycle }}
          lifecycle: {{ toJson . }}
          {{- end }}
          volumeMounts:
            - {name: state, mountPath: /state}
            {{- include "argocd.redis.tls.mount" . | nindent 12 }}
        {{- if $values.exporter.enabled }}
        {{- include "argocd.redisHA.exporter" . | nindent 8 }}
        {{- end }}
      volumes:
        - {name: config, configMap: {name: {{ toJson .argocd.redis.ha.config }}}}
        {{- /* Redis and Sentinel rewrite their files, password included, and a failover waits for that. */}}
        - name: state
          emptyDir:
            medium: Memory
            sizeLimit: {{ $values.emptyDir.sizeLimit | default "8Mi" | toJson }}
        {{- if not $values.persistentVolume.enabled }}
        - {name: data, emptyDir: {}}
        {{- end }}
        {{- if eq .argocd.redis.password "generated" }}
        {{- include "argocd.volume.apiAccess" . | nindent 8 }}
        {{- end }}
        {{- include "argocd.redis.tls.volume" . | nindent 8 }}
  {{- if $values.persistentVolume.enabled }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
        {{- include "argocd.optionalFields" (pick $values.persistentVolume "labels" "annotations") | nindent 8 }}
      spec:
        accessModes: {{ $values.persistentVolume.accessModes | default (list "ReadWriteOnce") | toJson }}
        resources:
          requests:
            storage: {{ toJson $values.persistentVolume.size }}
        {{- with $values.persistentVolume.storageClass }}
        storageClassName: {{ ternary "" . (eq . "-") | toJson }}
        {{- end }}
  {{- end }}
{{- end }}

{{- /* What the scripts need to know. */}}
{{- define "argocd.redisHA.env" }}
- name: POD_NAME
  valueFrom:
    fieldRef: {fieldPath: metadata.name}
- name: MEMBERS
  value: {{ join " " .argocd.redis.ha.members | toJson }}
- name: MASTER_GROUP
  value: {{ toJson .values.redis.masterGroupName }}
{{- include "argocd.redis.passwordEnv" . }}
{{- with .argocd.redis.sentinelPassword }}
- name: SENTINEL_PASSWORD
  valueFrom: {secretKeyRef: {{ toJson . }}}
{{- end }}
{{- with include "argocd.redis.tls.caFile" . }}
- name: TLS_CA_FILE
  value: {{ . }}
{{- end }}
{{- end }}

{{- define "argocd.redisHA.exporter" }}
  {{- $exporter := .values.exporter }}
  {{- $path := $exporter.serviceMonitor.telemetryPath | default "/metrics" }}
  {{- include "argocd.redis.exporter" (dict "component" . "name" "redis-exporter"
    "values" (dict
      "image" (dict "repository" $exporter.image "tag" $exporter.tag "digest" $exporter.digest)
      "resources" $exporter.resources
      "containerSecurityContext" .values.containerSecurityContext
      "env" (list (dict "name" "REDIS_EXPORTER_WEB_TELEMETRY_PATH" "value" $path)))) }}
{{- end }}
