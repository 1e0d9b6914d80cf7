{{- include "argocd.print" (dict "root" . "objects" (list "notifications/secret")) }}

{{- define "argocd.build.notifications.secret" }}
  {{- if .values.secret.create }}
    {{- include "argocd.object" (dict "component" . "target" "secret"
      "manifest" (include "argocd.notifications.secret" .)) }}
  {{- end }}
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
