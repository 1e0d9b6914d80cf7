{{- include "argocd.render" (list . "redis" "argocd.redis.workload") }}

{{- define "argocd.redis.workload" }}
{{- $ports := .values.containerPorts }}
{{- $generated := eq .argocd.redis.password "generated" }}
apiVersion: apps/v1
kind: Deployment
spec:
  replicas: 1
  template:
    spec:
      {{- if $generated }}
      initContainers:
        {{- include "argocd.redis.secretInit.container" . | indent 8 }}
      volumes:
        {{- include "argocd.redis.secretInit.volume" . | indent 8 }}
      {{- end }}
      containers:
        - args:
            {{- if ne (int $ports.redis) 6379 }}
            - --port
            - {{ toJson $ports.redis | quote }}
            {{- end }}
            - --save
            - ""
            - --appendonly
            - "no"
            {{- if $generated }}
            - --requirepass $(REDIS_PASSWORD)
            {{- else }}
            {{- /* Redis quotes an argument of its own, which a user's password may need. */}}
            - --requirepass
            - $(REDIS_PASSWORD)
            {{- end }}
          env:
            {{- include "argocd.redis.passwordEnv" . | indent 12 }}
          ports:
            - {name: redis, containerPort: {{ toJson $ports.redis }}}
          {{- include "argocd.probes" (list (omit .values "livenessProbe") (include "argocd.redis.ping" (list $ports.redis "PONG") | fromJson)) | indent 10 }}
          {{- include "argocd.probes" (list (pick .values "livenessProbe") (include "argocd.redis.ping" (list $ports.redis "PONG|LOADING") | fromJson)) | indent 10 }}
        {{- if .values.exporter.enabled }}
        {{- include "argocd.redis.exporter" (dict "component" . "name" "metrics" "values" .values.exporter "ports" $ports "env" .values.exporter.env) | indent 8 }}
        {{- end }}
{{- end }}
