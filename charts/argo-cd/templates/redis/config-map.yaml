{{- include "argocd.init" . }}
{{- $redis := .argocd.components.redis }}
{{- if $redis.enabled }}
  {{- include "argocd.object" (dict "component" $redis "target" "configMap"
    "manifest" (include "argocd.redis.configMap" $redis)) }}
{{- end }}

{{- /* The community chart's pod mounts this, and a server-side sync that takes over from Helm leaves that volume. */}}
{{- define "argocd.redis.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print .fullname "-health-configmap" | toJson }}
{{- end }}
