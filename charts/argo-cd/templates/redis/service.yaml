{{- include "argocd.render" (list . "redis" "argocd.redis.service") }}

{{- define "argocd.redis.service" }}
apiVersion: v1
kind: Service
spec:
  {{- include "argocd.service.spec" . | nindent 2 }}
  ports:
    - {name: redis, port: {{ toJson .values.servicePort }}, targetPort: redis}
{{- end }}
