{{- include "argocd.print" (dict "root" . "objects" (list "notifications/configMap")) }}

{{- define "argocd.build.notifications.configMap" }}
  {{- if .values.cm.create }}
    {{- include "argocd.object" (dict "component" . "target" "configMap"
      "manifest" (include "argocd.notifications.configMap" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.notifications.configMap" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-notifications-cm
  labels: {{ include "argocd.ownLabel" . }}
data: {{ include "argocd.notifications.entries" . }}
{{- end }}

{{- /* Its data, as JSON. */}}
{{- define "argocd.notifications.entries" }}
  {{- $values := .values }}
  {{- $url := or $values.argocdUrl (include "argocd.url" .root) nil }}
  {{- $own := dict
    "context" (include "argocd.text.map" (list (dict "argocdUrl" $url) $values.context) | fromJson)
    "subscriptions" ($values.subscriptions | default nil) }}
  {{- /* `--set notifiers.service.slack=...` nests, where Argo CD wants the key service.slack. */}}
  {{- $entries := dict }}
  {{- range list $values.notifiers $values.templates $values.triggers }}
    {{- include "argocd.flatten" (dict "into" $entries "from" . "keepWhole" `\.|^context$`) }}
  {{- end }}
  {{- $catalog := and $values.catalog (include "argocd.notifications.catalog" .root | fromJson) | default dict }}
  {{- include "argocd.text.map" (list $own $catalog $entries) }}
{{- end }}
