{{- include "argocd.render" (list . "redis-ha.haproxy" "argocd.haproxy.configMap" "argocd.haproxy.workload") }}

{{- define "argocd.haproxy.configMap" }}
apiVersion: v1
kind: ConfigMap
data:
  haproxy.cfg: {{ include "argocd.haproxy.config" . | toJson }}
{{- end }}

{{- define "argocd.haproxy.workload" }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        checksum/config: {{ include "argocd.haproxy.config" . | sha256sum | quote }}
        {{- include "argocd.redisHA.scrape" (list . 9101) | indent 8 }}
    spec:
      containers:
        - args: [-f, /usr/local/etc/haproxy/haproxy.cfg]
          {{- with include "argocd.redis.passwordEnv" . }}
          env:{{ indent 12 . }}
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
