{{/* Takes a cluster's `config`, and gives it as JSON. Text stays as typed unless it is YAML. */}}
{{- define "argocd.clusterConfig" }}
  {{- if not (kindIs "string" .) }}
    {{- . | default dict | toRawJson }}
  {{- else if and . (fromJson .).Error (not (fromYaml .).Error) }}
    {{- fromYaml . | toRawJson }}
  {{- else }}
    {{- . }}
  {{- end }}
{{- end }}

{{/* (dict config fields): the same as Go marshals a ClusterConfig. `fields` is files/credential-fields.yaml. */}}
{{- define "argocd.clusterConfig.asWritten" }}
  {{- $json := include "argocd.clusterConfig" .config | default "{}" }}
  {{- $config := fromJson $json }}
  {{- if or $config.Error (not (hasPrefix "{" (trim $json))) }}
    {{- $json }}
  {{- else }}
    {{- include "argocd.clusterConfig.struct" (dict "value" $config
      "order" .fields.clusterConfig "maps" .fields.clusterConfigMaps) }}
  {{- end }}
{{- end }}

{{/*
(dict value order [maps]): one of its structs. Go reads a field in any case, and leaves out an empty one, but for the
two of `$always`. Fields that this Argo CD does not know come last, since a later one may.
*/}}
{{- define "argocd.clusterConfig.struct" }}
  {{- $always := dict "tlsClientConfig" dict "insecure" false }}
  {{- $given := dict }}
  {{- $unknown := dict }}
  {{- range $name, $value := .value }}
    {{- $_ := set $given (lower $name) $value }}
    {{- $_ := set $unknown (lower $name) $name }}
  {{- end }}
  {{- $pairs := list }}
  {{- range $name := .order }}
    {{- $_ := unset $unknown (lower $name) }}
    {{- $value := index $given (lower $name) }}
    {{- if and (not $value) (hasKey $always $name) }}{{ $value = get $always $name }}{{ end }}
    {{- $inner := get ($.maps | default dict) $name }}
    {{- if and $inner (kindIs "map" $value) }}
      {{- $struct := include "argocd.clusterConfig.struct" (dict "value" $value "order" $inner) }}
      {{- $pairs = append $pairs (printf "%q:%s" $name $struct) }}
    {{- else if or $value (hasKey $always $name) (and (eq $name "config") (kindIs "map" $value)) }}
      {{- /* Those are bytes, whose base64 may have come in several lines. */}}
      {{- if and (hasSuffix "Data" $name) (kindIs "string" $value) }}
        {{- $value = regexReplaceAll `[\r\n]` $value "" }}
      {{- end }}
      {{- $pairs = append $pairs (printf "%q:%s" $name (include "argocd.clusterConfig.value" $value)) }}
    {{- end }}
  {{- end }}
  {{- range $lower, $name := $unknown }}
    {{- $json := include "argocd.clusterConfig.value" (index $given $lower) }}
    {{- $pairs = append $pairs (printf "%s:%s" (toJson $name) $json) }}
  {{- end }}
  {{- printf "{%s}" (join "," $pairs) }}
{{- end }}

{{/* Go escapes <, > and &, which would hide a placeholder from the tool that fills it in. */}}
{{- define "argocd.clusterConfig.value" }}
  {{- $raw := toRawJson . }}
  {{- ternary (toJson .) $raw (empty (include "argocd.hasPlaceholder" $raw)) }}
{{- end }}
