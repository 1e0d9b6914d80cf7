{{- include "argocd.print" (dict "root" . "objects" (list "controller/service")) }}

{{- define "argocd.build.controller.service" }}
  {{- if eq .kind "StatefulSet" }}
    {{- include "argocd.object" (dict "component" . "target" "service"
      "manifest" (include "argocd.controller.service" .)) }}
  {{- end }}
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
