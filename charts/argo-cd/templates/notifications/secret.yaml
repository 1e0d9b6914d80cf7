{{- include "argocd.render" (list . "notifications" "argocd.notifications.secret") }}

{{- define "argocd.notifications.secret" }}
apiVersion: v1
kind: Secret
metadata: {name: {{ toJson .values.secret.name }}}
type: Opaque
stringData: {{ toJson .values.secret.items }}
{{- end }}
