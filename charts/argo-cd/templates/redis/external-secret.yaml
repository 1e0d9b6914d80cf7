{{- include "argocd.print" (dict "root" . "objects" (list "release/externalRedis")) }}

{{- define "argocd.build.release.externalRedis" }}
  {{- if include "argocd.redis.client.credentials" . | fromJson }}
    {{- $manifest := include "argocd.redis.externalSecret" . }}
    {{- include "argocd.releaseObject" (dict "root" . "key" "externalRedis" "id" "release/externalRedis"
      "manifest" $manifest) }}
  {{- end }}
{{- end }}

{{- define "argocd.redis.externalSecret" }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ toJson .argocd.redis.secret }}
  annotations: {{ toJson .argocd.values.externalRedis.secretAnnotations }}
type: Opaque
stringData: {{ include "argocd.redis.client.credentials" . }}
{{- end }}
