{{- include "argocd.print" (dict "root" . "objects" (list "release/warnings")) }}

{{- /* Takes the root context, once every check has had its say. */}}
{{- define "argocd.build.release.warnings" }}
  {{- with include "argocd.openWarnings" . | fromJson }}
    {{- include "argocd.releaseObject" (dict "root" $ "key" "warnings" "id" "release/warnings"
      "manifest" (include "argocd.warningsConfigMap" (dict "root" $ "warnings" .))) }}
  {{- end }}
{{- end }}

{{- define "argocd.warningsConfigMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print (include "argocd.fullname" .root) "-chart-warnings" | toJson }}
data:
  warnings: {{ include "argocd.messageLines" .warnings | println | toJson }}
{{- end }}
