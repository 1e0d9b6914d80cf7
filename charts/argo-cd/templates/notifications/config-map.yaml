{{- include "argocd.render" (list . "notifications" "argocd.notifications.configMap") }}

{{- define "argocd.notifications.configMap" }}
{{- with .values }}
{{- if .cm.create }}
{{- $url := .argocdUrl | default (include "argocd.url" $.root) | default nil }}
{{- $context := include "argocd.text.map" (list (dict "argocdUrl" $url) .context) | fromJson }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-notifications-cm
data: {{ include "argocd.text.map" (list (dict "context" $context "subscriptions" (.subscriptions | default nil)) .notifiers .templates .triggers) }}
{{- end }}
{{- end }}
{{- end }}
