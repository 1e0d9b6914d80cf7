{{- include "argocd.init" . }}
{{- $notifications := .argocd.components.notifications }}
{{- if and $notifications.enabled $notifications.values.secret.create }}
  {{- include "argocd.object" (dict "component" $notifications "target" "secret"
    "manifest" (include "argocd.notifications.secret" $notifications)) }}
{{- end }}

{{- define "argocd.notifications.secret" }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ toJson .values.secret.name }}
  labels: {{ include "argocd.text.map" (list .values.secret.labels (include "argocd.ownLabel" . | fromJson)) }}
  annotations: {{ toJson .values.secret.annotations }}
type: Opaque
stringData: {{ toJson .values.secret.items }}
{{- end }}
