{{/*
Applies each manifest of the Secret argocd-setup. A server-side apply removes what the previous one put there, and
leaves everyone else's entries.
*/}}
{{- range (lookup "v1" "Secret" .Release.Namespace "argocd-setup").data }}
  {{- $object := b64dec . | fromYaml }}
  {{- $name := $object.metadata.name }}
  {{- $entries := $object.data | default dict }}
  {{- range $entry, $text := $object.stringData }}{{ $_ := set $entries $entry (b64enc $text) }}{{ end }}

  {{- $live := lookup "v1" $object.kind $.Release.Namespace $name }}
  {{- $applied := dict }}
  {{- range ($live.metadata).managedFields }}
    {{- if ne .manager "argocd-setup" }}{{ continue }}{{ end }}
    {{- range $field, $_ := omit (dig "fieldsV1" "f:data" dict .) "." }}
      {{- $entry := trimPrefix "f:" $field }}
      {{- $_ := set $applied $entry (dig "data" $entry nil $live) }}
    {{- end }}
  {{- end }}

  {{- if ne (toJson $entries) (toJson $applied) }}
    {{- include "send" (dict "for" (print "Writing the entries of " $name) "method" "PATCH" "type" "apply-patch+yaml"
      "path" (printf "/api/v1/namespaces/%s/%ss/%s?fieldManager=argocd-setup&force=true"
        $.Release.Namespace (lower $object.kind) $name)
      "body" (set (omit $object "stringData") "data" $entries)) }}
  {{- end }}
{{- end }}
