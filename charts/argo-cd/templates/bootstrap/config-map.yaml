{{- include "argocd.print" (dict "root" . "objects" (list "bootstrap/configMap")) }}

{{- define "argocd.build.bootstrap.configMap" }}
  {{- /* Not a hook: a new object then shows as a difference, which starts a sync. */}}
  {{- include "argocd.object" (dict "component" . "target" "configMap"
    "manifest" (include "argocd.bootstrap.configMap" .)) }}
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
