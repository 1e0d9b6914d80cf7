{{- /* Helm renders deeper files first, so by now every component has printed its objects and had its say. */}}
{{- include "argocd.init" . }}
{{- include "argocd.registry.refuseUnusedPatches" . }}
{{- include "argocd.stopOnErrors" . }}

{{- $warnings := include "argocd.openWarnings" . | fromJson }}
{{- if and $warnings .argocd.values.strict }}
  {{- $heading := "strict is true, and the values have warnings (to keep one, list its [ID] in acceptWarnings):" }}
  {{- fail (printf "%s\n%s" $heading (include "argocd.warningList" $warnings)) }}
{{- else if $warnings }}
  {{- $manifest := include "argocd.warningsConfigMap" (dict "root" . "warnings" $warnings) }}
  {{- include "argocd.releaseObject" (dict "root" . "key" "warnings" "manifest" $manifest) }}
{{- end }}

{{- define "argocd.warningsConfigMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print (include "argocd.fullname" .root) "-chart-warnings" | toJson }}
data:
  warnings: {{ include "argocd.messageLines" .warnings | println | toJson }}
{{- end }}
