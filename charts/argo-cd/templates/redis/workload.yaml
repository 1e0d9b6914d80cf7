{{- include "argocd.print" (dict "root" . "objects" (list "redis/workload")) }}

{{- define "argocd.build.redis.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload" "manifest" (include "argocd.redis.workload" .)) }}
{{- end }}

{{- define "argocd.redis.workload" }}
{{- $values := .values }}
{{- $ports := $values.containerPorts }}
{{- $isGenerated := eq .argocd.redis.password "generated" }}
{{- $isReady := include "argocd.redis.ping" (dict "component" . "port" $ports.redis "answers" "PONG") | fromJson }}
{{- $isAlive := include "argocd.redis.ping" (dict "component" . "port" $ports.redis
  "answers" "PONG|LOADING") | fromJson }}
apiVersion: apps/v1
kind: Deployment
spec:
  replicas: 1
  template:
    spec:
      {{- if $isGenerated }}
      initContainers:
        {{- include "argocd.redis.secretInit.container" (dict "root" .root
          "resources" $values.resources) | nindent 8 }}
      {{- end }}
      {{- if or $isGenerated .argocd.redis.tls }}
      volumes:
        {{- if $isGenerated }}
        {{- include "argocd.volume.apiAccess" . | nindent 8 }}
        {{- end }}
        {{- include "argocd.redis.tls.volume" . | nindent 8 }}
      {{- end }}
      containers:
        - args:
            {{- if .argocd.redis.tls }}
            {{- include "argocd.redis.tls.args" (dict "component" . "port" $ports.redis) | nindent 12 }}
            {{- else if ne (int $ports.redis) 6379 }}
            - --port
            - {{ include "argocd.text" $ports.redis | toJson }}
            {{- end }}
            - --save
            - ""
            - --appendonly
            - "no"
            {{- /* Redis quotes an argument of its own, which a user's password may need. */}}
            - --requirepass
            - $(REDIS_PASSWORD)
          {{- with include "argocd.redis.tls.renewal" (dict "component" . "port" $ports.redis) }}
          command: [sh, -c, {{ print . `exec redis-server "$@"` | toJson }}, redis-server]
          {{- end }}
          env:
            {{- include "argocd.redis.passwordEnv" . | nindent 12 }}
          ports:
            - {name: redis, containerPort: {{ toJson $ports.redis }}}
          {{- include "argocd.probes" (dict "values" (omit $values "livenessProbe") "handler" $isReady) | nindent 10 }}
          {{- include "argocd.probes" (dict "values" (pick $values "livenessProbe") "handler" $isAlive) | nindent 10 }}
          {{- with include "argocd.redis.tls.mount" . }}
          volumeMounts:
            {{- . | nindent 12 }}
          {{- end }}
        {{- if $values.exporter.enabled }}
        {{- include "argocd.redis.exporter" (dict "component" . "name" "metrics"
          "values" $values.exporter) | nindent 8 }}
        {{- end }}
{{- end }}
