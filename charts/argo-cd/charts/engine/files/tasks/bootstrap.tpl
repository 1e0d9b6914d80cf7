{{/* Creates each object of the ConfigMap .Values.source that the ConfigMap .Values.record does not list yet. */}}
{{- $source := lookup "v1" "ConfigMap" .Release.Namespace .Values.source }}
{{- $record := lookup "v1" "ConfigMap" .Release.Namespace .Values.record }}
{{- $recorded := dig "data" "objects" "" $record }}

{{- range $file, $text := $source.data }}
  {{- if has $file (splitList "\n" $recorded) }}{{ continue }}{{ end }}
  {{- $object := fromYaml $text }}
  {{- $meta := $object.metadata }}
  {{- if not (lookup $object.apiVersion $object.kind $meta.namespace $meta.name) }}
    {{- /* Argo CD takes over the fields of the writer `helm` when it begins to manage itself. */}}
    {{- include "send" (dict "for" (printf "Creating the %s %s" $object.kind $meta.name) "method" "POST" "body" $object
      "path" (printf "/apis/%s/namespaces/%s/%ss?fieldManager=helm&fieldValidation=Strict"
        $object.apiVersion $meta.namespace (lower $object.kind))) }}
  {{- end }}
{{- end }}

{{- $listed := keys ($source.data | default dict) | sortAlpha | join "\n" }}
{{- if not $source }}
  {{- include "wait" (printf "The ConfigMap %s does not exist." .Values.source) }}
{{- else if eq $listed $recorded }}
  {{- include "say" "Nothing is new." }}
{{- else }}
  {{- /* Its owner takes the record along when the release is uninstalled. */}}
  {{- $owner := dict "apiVersion" "v1" "kind" "ConfigMap" "name" .Values.source "uid" $source.metadata.uid }}
  {{- $meta := dict "name" .Values.record "ownerReferences" (list $owner) }}
  {{- include "send" (dict "for" "Recording the objects" "method" "PATCH" "type" "apply-patch+yaml"
    "path" (printf "/api/v1/namespaces/%s/configmaps/%s?fieldManager=argocd-bootstrap&force=true"
      .Release.Namespace .Values.record)
    "body" (dict "apiVersion" "v1" "kind" "ConfigMap" "metadata" $meta "data" (dict "objects" $listed))) }}
{{- end }}
