{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if $redis.enabled }}
  {{- include "argocd.object" (dict "component" $redis "target" "service"
    "manifest" (include "argocd.redis.service" $redis)) }}
{{- end }}

{{- define "argocd.redis.service" }}
apiVersion: v1
kind: Service
metadata: {{ pick .values.service "labels" "annotations" | toJson }}
spec:
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - name: redis
      port: {{ toJson .values.servicePort }}
      targetPort: redis
{{- end }}
