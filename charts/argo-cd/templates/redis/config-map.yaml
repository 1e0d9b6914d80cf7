{{- include "argocd.render" (list . "redis" "argocd.redis.configMap") }}

{{- /* The community chart's pod mounts this, and a server-side sync that takes over from Helm leaves that volume in place. */}}
{{- define "argocd.redis.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ print .fullname "-health-configmap" | toJson }}}
{{- end }}
