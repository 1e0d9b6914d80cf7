{{- include "argocd.render" (list . "controller" "argocd.controller.service") }}

{{- define "argocd.controller.service" }}
{{- if eq .kind "StatefulSet" }}
apiVersion: v1
kind: Service
spec:
  clusterIP: None
  {{- include "argocd.service.spec" . | nindent 2 }}
{{- end }}
{{- end }}
