{{/*
(dict root name labels annotations data external): an ExternalSecret that makes a credential's Secret. `data` holds
the plain fields, and `external` the entry's externalSecret. Every field goes through the operator's own templates.
*/}}
{{- define "argocd.externalSecret" }}
{{- $fields := include "argocd.externalSecret.fields" . | fromJson }}
apiVersion: {{ include "argocd.externalSecret.apiVersion" .root | toJson }}
kind: ExternalSecret
metadata:
  name: {{ toJson .name }}
spec:
  secretStoreRef: {{ toJson .external.secretStoreRef }}
  {{- include "argocd.optionalFields" (pick .external "refreshInterval") | nindent 2 }}
  data:
    {{- range $field, $reference := .external.data }}
    - secretKey: {{ toJson $field }}
      remoteRef: {{ ternary $reference (dict "key" $reference) (kindIs "map" $reference) | toJson }}
    {{- end }}
  target:
    name: {{ toJson .name }}
    template:
      engineVersion: v2
      metadata:
        {{- include "argocd.optionalFields" (dict
          "labels" .labels
          "annotations" (include "argocd.externalSecret.asText" .annotations | fromJson)) | nindent 8 }}
      data: {{ toJson $fields }}
{{- end }}

{{/* The same arguments: the template of each field, as JSON. One such as config.bearerToken goes into `config`. */}}
{{- define "argocd.externalSecret.fields" }}
  {{- $fields := include "argocd.text.map" (list .data) | fromJson }}
  {{- $config := $fields.config | default "{}" | fromJson }}
  {{- $inConfig := list }}
  {{- range $field, $_ := .external.data }}
    {{- if hasPrefix "config." $field }}
      {{- $marked := printf "(remote %s)" $field }}
      {{- range splitList "." $field | rest | reverse }}{{ $marked = dict . $marked }}{{ end }}
      {{- include "argocd.merge" (dict "into" $config "from" $marked) }}
      {{- $inConfig = append $inConfig $field }}
    {{- end }}
  {{- end }}
  {{- if $inConfig }}{{ $_ := set $fields "config" (toRawJson $config) }}{{ end }}

  {{- $fields = include "argocd.externalSecret.asText" $fields | fromJson }}
  {{- range $field, $_ := .external.data }}
    {{- if has $field $inConfig }}
      {{- $template := printf "{{ index . %q | toJson }}" $field }}
      {{- $_ := set $fields "config" (replace (printf `"(remote %s)"` $field) $template $fields.config) }}
    {{- else }}
      {{- $_ := set $fields $field (printf "{{ index . %q }}" $field) }}
    {{- end }}
  {{- end }}
  {{- toJson $fields }}
{{- end }}

{{/* Takes a map of texts, and gives it as JSON with the templates that print those texts. */}}
{{- define "argocd.externalSecret.asText" }}
  {{- $templates := dict }}
  {{- range $name, $text := . }}{{ $_ := set $templates $name (replace "{{" `{{ "{{" }}` $text) }}{{ end }}
  {{- toJson $templates }}
{{- end }}

{{- define "argocd.externalSecret.apiVersion" }}
  {{- .argocd.values.apiVersionOverrides.externalSecrets | default "external-secrets.io/v1" }}
{{- end }}
