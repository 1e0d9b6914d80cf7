{{- include "argocd.init" . }}
{{- $controller := .argocd.components.controller }}
{{- if eq $controller.kind "StatefulSet" }}
  {{- include "argocd.object" (dict "component" $controller "target" "service"
    "manifest" (include "argocd.controller.service" $controller)) }}
{{- end }}

{{- define "argocd.controller.service" }}
apiVersion: v1
kind: Service
metadata: {{ pick .values.service "labels" "annotations" | toJson }}
spec:
  clusterIP: None
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
{{- end }}
