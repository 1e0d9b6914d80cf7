{{/*
(dict root tables prefix name rules foreign): warns of a key that nothing reads, with the key that replaced it or was
probably meant. Where foreign keys are welcome, only removed keys and near misses get a warning.
*/}}
{{- define "argocd.values.unknown" }}
  {{- $key := print .prefix .name }}
  {{- $advice := include "argocd.values.replacement" (dict "removedKeys" .tables.removedKeys "key" $key) }}
  {{- if not $advice }}
    {{- with include "argocd.nearest" (dict "word" .name "known" (keys .rules) "strict" .foreign) }}
      {{- $advice = printf "Did you mean %s%s?" $.prefix . }}
    {{- end }}
  {{- end }}
  {{- if and (not $advice) (contains "." .name) (hasKey .rules (splitList "." .name | first)) }}
    {{- $advice = "Write it as nested keys, not as one key with dots" }}
  {{- end }}
  {{- if and (not $advice) (not .foreign) }}
    {{- $advice = "Remove it, or see the chart's README for the keys" }}
    {{- with include "argocd.values.misplaced" (dict "sections" .tables.sections "key" $key) }}
      {{- $advice = printf "Did you mean %s?" . }}
    {{- end }}
  {{- end }}
  {{- if $advice }}
    {{- include "argocd.warn" (dict "root" .root "key" $key
      "problem" "is set, but nothing reads it"
      "remedy" $advice) }}
  {{- end }}
{{- end }}

{{/* (dict removedKeys key): the advice of files/removed-keys.yaml, where "*." stands for any component. */}}
{{- define "argocd.values.replacement" }}
  {{- $anyComponent := `^(controller|server|repoServer|applicationSet|notifications|commitServer|dex|redis)\.` }}
  {{- $component := regexFind $anyComponent .key }}
  {{- if hasKey .removedKeys .key }}
    {{- get .removedKeys .key }}
  {{- else if $component }}
    {{- get .removedKeys (print "*." (trimPrefix $component .key)) | replace "*." $component }}
  {{- end }}
{{- end }}

{{/* (dict sections key): where a wrongly indented key belongs: in a section above it, or one level below those. */}}
{{- define "argocd.values.misplaced" }}
  {{- $steps := splitList "." .key }}
  {{- $name := last $steps }}
  {{- $rules := .sections.root }}
  {{- $prefix := "" }}
  {{- $found := "" }}
  {{- range $step := $steps }}
    {{- $below := list }}
    {{- range $child, $rule := $rules }}
      {{- if and $rule.section (hasKey (get $.sections $rule.section) $name) }}
        {{- $below = append $below (print $prefix $child "." $name) }}
      {{- end }}
    {{- end }}
    {{- if hasKey $rules $name }}
      {{- $found = print $prefix $name }}
    {{- else if eq (len $below) 1 }}
      {{- $found = first $below }}
    {{- end }}
    {{- $rules = get $.sections (dig $step "section" "" $rules) | default dict }}
    {{- $prefix = print $prefix $step "." }}
  {{- end }}
  {{- $found }}
{{- end }}
