{{- include "argocd.init" . }}
{{- $bootstrap := .argocd.components.bootstrap }}
{{- /* Not a hook: a new object then shows as a difference, which starts a sync. */}}
{{- if $bootstrap.enabled }}
  {{- include "argocd.object" (dict "component" $bootstrap "target" "configMap"
    "manifest" (include "argocd.bootstrap.configMap" $bootstrap)) }}
{{- end }}

{{- /* The names of its files sort projects first. */}}
{{- define "argocd.bootstrap.configMap" }}
{{- $files := dict }}
{{- range .argocd.bootstrapObjects }}
  {{- $meta := .object.metadata }}
  {{- $_ := set $files (printf "%s_%s_%s.yaml" .object.kind $meta.namespace $meta.name) .object }}
{{- end }}
apiVersion: v1
kind: ConfigMap
data: {{ include "argocd.text.map" (list $files) }}
{{- end }}
