{{- /* Helm renders deeper files first, so by now every component has printed its objects and had its say. */}}
{{- include "argocd.init" . }}
{{- include "argocd.registry.refuseUnusedPatches" . }}
{{- include "argocd.stopOnErrors" . }}

{{- if and .argocd.warnings .argocd.values.strict }}
  {{- $warnings := include "argocd.messageLines" .argocd.warnings | replace "\n" "\n- " }}
  {{- fail (printf "strict is true, and the values have warnings:\n- %s" $warnings) }}
{{- else if .argocd.warnings }}
  {{- $manifest := include "argocd.warningsConfigMap" . }}
  {{- include "argocd.releaseObject" (dict "root" . "key" "warnings" "manifest" $manifest) }}
{{- end }}

{{- define "argocd.warningsConfigMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print (include "argocd.fullname" .) "-chart-warnings" | toJson }}
data:
  warnings: {{ include "argocd.messageLines" .argocd.warnings | println | toJson }}
{{- end }}
