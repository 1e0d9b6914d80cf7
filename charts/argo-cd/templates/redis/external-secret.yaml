{{- include "argocd.init" . }}
{{- with include "argocd.redis.client.credentials" . | fromJson }}
  {{- include "argocd.emit" (list $ "externalRedis" (dict "apiVersion" "v1" "kind" "Secret" "type" "Opaque" "stringData" .
    "metadata" (dict "name" $.argocd.redis.secret "labels" $.argocd.labels "annotations" $.argocd.values.externalRedis.secretAnnotations))) }}
{{- end }}
