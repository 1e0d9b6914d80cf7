{{- include "argocd.print" (dict "root" . "objects" (list "redis/configMap")) }}

{{- define "argocd.build.redis.configMap" }}
  {{- include "argocd.object" (dict "component" . "target" "configMap"
    "manifest" (include "argocd.redis.configMap" .)) }}
{{- end }}

{{- /* The community chart's pod mounts this, and a server-side sync that takes over from Helm leaves that volume. */}}
{{- define "argocd.redis.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print .fullname "-health-configmap" | toJson }}
{{- end }}
