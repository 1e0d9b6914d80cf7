{{- include "argocd.init" . }}
{{- if .argocd.values.configs.cm.create }}
  {{- include "argocd.config" (dict "root" . "kind" "ConfigMap" "name" "argocd-cm" "data" .argocd.cm
    "key" "configs.cm" "values" .argocd.values.configs.cm "component" "server") }}
{{- end }}

{{- define "argocd.url" }}{{ with .argocd.values.global.domain }}https://{{ if contains "{{" . }}{{ tpl . $ }}{{ else }}{{ . }}{{ end }}{{ end }}{{ end }}

{{- /* Sets .argocd.cm to the ConfigMap's data. */}}
{{- define "argocd.cm" }}
  {{- $configs := .argocd.values.configs }}
  {{- $given := dict }}
  {{- $documents := `\.config$|^extension\.config\.|^resource\.(compareoptions|customizations)$|^resource\.customizations\.[^.]+\.` }}
  {{- include "argocd.config.flatten" (dict "into" $given "from" (omit $configs.cm "create" "annotations" "resourceExclusionsAdditional") "stop" $documents) }}
  {{- range $key, $value := $given }}
    {{- /* Lists of words are comma-separated in argocd-cm, but for one. */}}
    {{- if and (kindIs "slice" $value) $value (not (kindIs "map" (first $value))) (ne $key "additionalUrls") }}
      {{- $_ := set $given $key (include "argocd.text.commas" $value) }}
    {{- end }}
  {{- end }}
  {{- with $given.url }}{{ $_ := set $given "url" (tpl (include "argocd.text" .) $) }}{{ end }}

  {{- $url := include "argocd.url" . }}
  {{- $cm := dict "url" $url }}
  {{- if and $url (eq (get $given "statusbadge.enabled" | toString) "true") }}{{ $_ := set $cm "statusbadge.url" (print $url "/") }}{{ end }}
  {{- if $configs.styles }}{{ $_ := set $cm "ui.cssurl" "./custom/custom.styles.css" }}{{ end }}
  {{- include "argocd.text.into" (list $cm $given) }}
  {{- with $configs.cm.resourceExclusionsAdditional }}
    {{- $exclusions := get $cm "resource.exclusions" | fromYamlArray }}
    {{- include "argocd.refuse.when" (list $ (and $exclusions (kindIs "string" (first $exclusions)))
      `configs.cm."resource.exclusions" is not a YAML list of exclusions, so resourceExclusionsAdditional cannot be added to it. Correct it.`) }}
    {{- $_ := set $cm "resource.exclusions" (concat $exclusions . | include "argocd.text") }}
  {{- end }}
  {{- range $key, $text := $cm }}{{ if not $text }}{{ $_ := unset $cm $key }}{{ end }}{{ end }}
  {{- $_ := set .argocd "cm" $cm }}
{{- end }}
