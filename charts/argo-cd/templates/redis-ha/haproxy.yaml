{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha.haproxy/configMap" "redis-ha.haproxy/workload")) }}

{{- define "argocd.build.haproxy.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "configMap"
    "manifest" (include "argocd.haproxy.configMap" .)) }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.haproxy.workload" .)) }}
{{- end }}

{{- define "argocd.haproxy.configMap" }}
apiVersion: v1
kind: ConfigMap
data:
  haproxy.cfg: {{ include "argocd.haproxy.config" . | toJson }}
{{- end }}

{{- define "argocd.haproxy.workload" }}
{{- $probe := dict "httpGet" (dict "path" "/healthz" "port" "probe") }}
{{- $caKey := (.argocd.redis.tls).caCertFile }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        checksum/config: {{ include "argocd.haproxy.config" . | sha256sum | quote }}
        {{- include "argocd.redisHA.scrapeAnnotations" (dict "component" . "port" .ports.metrics) | nindent 8 }}
    spec:
      containers:
        - args: [-f, /usr/local/etc/haproxy/haproxy.cfg]
          {{- with include "argocd.redis.passwordEnv" . }}
          env:
            {{- . | nindent 12 }}
          {{- end }}
          ports:
            - {name: redis, containerPort: {{ .ports.redis }}}
            - {name: probe, containerPort: {{ .ports.probe }}}
            {{- if .exportsMetrics }}
            - {name: metrics, containerPort: {{ .ports.metrics }}}
            {{- end }}
          {{- include "argocd.probes" (dict "values" .values "handler" $probe) | nindent 10 }}
          volumeMounts:
            - {name: config-volume, mountPath: /usr/local/etc/haproxy, readOnly: true}
            - {name: shared-socket, mountPath: /run/haproxy}
            {{- if $caKey }}
            {{- include "argocd.redis.tls.mount" . | nindent 12 }}
            {{- end }}
      volumes:
        - {name: config-volume, configMap: {name: {{ toJson .fullname }}}}
        - {name: shared-socket, emptyDir: {}}
        {{- if $caKey }}
        - name: redis-tls
          secret:
            secretName: {{ toJson .argocd.redis.tls.secretName }}
            items: [{key: {{ toJson $caKey }}, path: ca.crt}]
        {{- end }}
{{- end }}
