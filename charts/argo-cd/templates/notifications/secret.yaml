{{- include "argocd.render" (list . "notifications" "argocd.notifications.secret") }}

{{- define "argocd.notifications.secret" }}
{{- with .values.secret }}
{{- if .create }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ toJson .name }}
  {{- include "argocd.metadata" . | nindent 2 }}
type: Opaque
stringData: {{ toJson .items }}
{{- end }}
{{- end }}
{{- end }}
