{{/*
(dict root prefix name rules foreign): warns of a key that nothing reads, with the key that replaced it or was probably
meant. Where foreign keys are legitimate, only removed keys and near misses get a warning.
*/}}
{{- define "argocd.values.unknown" }}
  {{- $state := .root.argocd }}
  {{- $path := print .prefix .name }}
  {{- if not $state.removed }}{{ $_ := set $state "removed" (.root.Files.Get "files/removed-keys.yaml" | fromYaml) }}{{ end }}
  {{- $component := regexFind `^(controller|server|repoServer|applicationSet|notifications|commitServer|dex|redis)\.` $path }}
  {{- $advice := get $state.removed $path | default (get $state.removed (print "*." (trimPrefix $component $path)) | replace "*." $component | and $component) }}
  {{- $nearest := and (not $advice) (include "argocd.nearest" (list .name (keys .rules) .foreign)) }}
  {{- if $advice }}
  {{- else if $nearest }}{{ $advice = printf "Did you mean %s%s?" .prefix $nearest }}
  {{- else if and (contains "." .name) (hasKey .rules (first (splitList "." .name))) }}{{ $advice = "Write it as nested keys, not as one key with dots." }}
  {{- else if not .foreign }}{{ $advice = include "argocd.values.misplaced" (list $state.sections $path) | default "Remove it, or see the chart's README for the keys." }}
  {{- end }}
  {{- with $advice }}{{ include "argocd.warn" (list $.root (printf "%s is set, but nothing reads it. %s" $path .)) }}{{ end }}
{{- end }}

{{/* (list sections path): finds a key that is indented wrongly: one known in a section above its place, or one level below such a section. */}}
{{- define "argocd.values.misplaced" }}
  {{- $sections := first . }}
  {{- $steps := splitList "." (last .) }}
  {{- $name := last $steps }}
  {{- $rules := $sections.root }}
  {{- $prefix := "" }}
  {{- $found := "" }}
  {{- range $step := $steps }}
    {{- $below := list }}
    {{- range $child, $rule := $rules }}
      {{- if and $rule.section (hasKey (get $sections $rule.section) $name) }}{{ $below = append $below (print $prefix $child "." $name) }}{{ end }}
    {{- end }}
    {{- if hasKey $rules $name }}{{ $found = print $prefix $name }}{{ else if eq (len $below) 1 }}{{ $found = first $below }}{{ end }}
    {{- $rules = get $sections (dig $step "section" "" $rules) | default dict }}
    {{- $prefix = print $prefix $step "." }}
  {{- end }}
  {{- with $found }}Did you mean {{ . }}?{{ end }}
{{- end }}
