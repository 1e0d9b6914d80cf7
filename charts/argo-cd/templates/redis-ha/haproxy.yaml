{{- include "argocd.render" (list . "redis-ha.haproxy" "argocd.haproxy.configMap" "argocd.haproxy.workload") }}

{{- define "argocd.haproxy.configMap" }}
apiVersion: v1
kind: ConfigMap
data:
  haproxy.cfg: {{ include "argocd.haproxy.config" . | toJson }}
{{- end }}

{{- define "argocd.haproxy.workload" }}
{{- include "argocd.redisHA.affinity" . }}
{{- range $side, $time := pick .values.timeout "server" "client" }}
  {{- if not (regexMatch `^\d+(us|ms|s|m|h|d)?$` $time) }}
    {{- include "argocd.refuse" (list $.root (printf "redis-ha.haproxy.timeout.%s is not a time that HAProxy accepts. Give one number and unit, such as 330s or 6m." $side)) }}
  {{- end }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
spec:
  {{- include "argocd.workload.replicas" . | nindent 2 }}
  template:
    metadata:
      annotations:
        checksum/config: {{ include "argocd.haproxy.config" . | sha256sum | quote }}
        {{- include "argocd.redisHA.scrape" (list . 9101) | indent 8 }}
    spec:
      containers:
        - name: haproxy
          args:
            - -f
            - /usr/local/etc/haproxy/haproxy.cfg
            {{- include "argocd.items" .values.extraArgs | indent 12 }}
          {{- with include "argocd.redis.passwordEnv" . }}
          env:
            {{- . | indent 12 }}
          {{- end }}
          ports:
            - {name: redis, containerPort: 6379}
            - {name: probe, containerPort: 8888}
            {{- if .exportsMetrics }}
            - {name: metrics, containerPort: 9101}
            {{- end }}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz" "port" "probe"))) | indent 10 }}
          volumeMounts:
            - {name: config-volume, mountPath: /usr/local/etc/haproxy, readOnly: true}
            - {name: shared-socket, mountPath: /run/haproxy}
      volumes:
        - {name: config-volume, configMap: {name: {{ toJson .fullname }}}}
        - {name: shared-socket, emptyDir: {}}
{{- end }}
