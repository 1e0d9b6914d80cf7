{{- include "argocd.render" (list . "notifications" "argocd.notifications.configMap") }}

{{- define "argocd.notifications.configMap" }}
{{- with and .values.cm.create .values }}
{{- $context := include "argocd.text.map" (list (dict "argocdUrl" (or .argocdUrl (include "argocd.url" $.root) nil)) .context) | fromJson }}
apiVersion: v1
kind: ConfigMap
metadata: {name: argocd-notifications-cm}
data: {{ include "argocd.text.map" (list (dict "context" $context "subscriptions" (.subscriptions | default nil)) .notifiers .templates .triggers) }}
{{- end }}
{{- end }}
