{{/*
(dict root tables prefix name given rules foreign): warns of a key that nothing reads, with the key that replaced it or
was probably meant. Where foreign keys are welcome, only those that resemble one of the chart's get a warning.
*/}}
{{- define "argocd.values.unknown" }}
  {{- $removed := include "argocd.values.removedKeysOf" . | fromJson }}
  {{- $advice := get $removed .name }}
  {{- $mayBeOwn := and .foreign (not $advice) }}
  {{- if not $advice }}
    {{- with include "argocd.nearest" (dict "word" .name "known" (keys $removed .rules) "strict" .foreign) }}
      {{- $advice = ternary (printf "Did you mean %s%s?" $.prefix .) (get $removed .) (hasKey $.rules .) }}
    {{- end }}
  {{- end }}
  {{- if not $advice }}{{ $advice = include "argocd.values.elsewhere" . }}{{ end }}
  {{- if not (or $advice .foreign) }}{{ $advice = include "argocd.values.neighbours" . }}{{ end }}
  {{- if and $advice (not (and $mayBeOwn (include "argocd.values.isTemplateInput" .))) }}
    {{- include "argocd.warn" (dict "id" "unread" "root" .root "key" (print .prefix .name)
      "problem" "is set, but nothing reads it"
      "remedy" $advice) }}
  {{- end }}
{{- end }}

{{/* The same arguments. As JSON by name, the advice of files/removed-keys.yaml for this section. */}}
{{- define "argocd.values.removedKeysOf" }}
  {{- $component := splitList "." .prefix | first }}
  {{- $isComponent := has $component (include "argocd.componentKeys" . | fromJsonArray) }}
  {{- $removed := dict }}
  {{- /* "*." stands for any component. It sorts first, so a component's own entry wins. */}}
  {{- range $key, $entry := .tables.removedKeys }}
    {{- if $isComponent }}{{ $key = replace "*" $component $key }}{{ end }}
    {{- $name := trimPrefix $.prefix $key }}
    {{- if and (hasPrefix $.prefix $key) (not (contains "." $name)) }}
      {{- $_ := set $removed $name (include "argocd.values.advice" $entry | replace "*." (print $component ".")) }}
    {{- end }}
  {{- end }}
  {{- toJson $removed }}
{{- end }}

{{/* Takes an entry of files/removed-keys.yaml. */}}
{{- define "argocd.values.advice" }}
  {{- $newKeys := .to | default (values (.parts | default dict) | sortAlpha | join ", ") }}
  {{- .advice | default (printf "Use %s." $newKeys) }}
  {{- /* No version read the others, and the command does not bring them to life. */}}
  {{- if and (or .to .parts .rewrite) (or .until (not .holds)) }} `helm argo-cd migrate` rewrites old values.{{ end }}
{{- end }}

{{/* The same arguments: the keys of its section, or of a large section those that begin as it does. */}}
{{- define "argocd.values.neighbours" }}
  {{- $section := trimSuffix "." .prefix }}
  {{- $alike := list }}
  {{- range $name := keys .rules | sortAlpha }}
    {{- if hasPrefix (lower $.name | trunc 4) (lower $name) }}{{ $alike = append $alike $name }}{{ end }}
  {{- end }}
  {{- if le (len .rules) 20 }}
    {{- printf "The keys of %s are %s" $section (keys .rules | sortAlpha | join ", ") }}
  {{- else if $alike }}
    {{- printf "The nearest keys of %s are %s" $section (join ", " $alike) }}
  {{- else }}
    {{- printf "No key of %s is like it. Remove it" $section }}
  {{- end }}
{{- end }}

{{/* The same arguments. Not empty if a template among the values reads the key. */}}
{{- define "argocd.values.isTemplateInput" }}
  {{- $use := printf `\.Values\.%s\b` (regexQuoteMeta (print .prefix .name)) }}
  {{- if regexMatch $use (toJson .tables.given) }}true{{ end }}
{{- end }}
