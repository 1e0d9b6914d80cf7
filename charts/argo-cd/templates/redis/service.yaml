{{- include "argocd.print" (dict "root" . "objects" (list "redis/service")) }}

{{- define "argocd.build.redis.service" }}
  {{- include "argocd.object" (dict "component" . "target" "service" "manifest" (include "argocd.redis.service" .)) }}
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
