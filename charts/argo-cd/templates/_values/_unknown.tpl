{{/*
Warns of a key that nothing reads, with the key that replaced it or was probably meant. At the top level and under
`global`, other keys are legitimate, so only removed keys and near misses get a warning.
*/}}
{{- define "argocd.values.unknown" -}}
  {{- $section := first . -}}
  {{- $prefix := index . 1 -}}
  {{- $name := last . -}}
  {{- $walk := $section.walk -}}
  {{- $path := print $prefix $name -}}
  {{- $rules := get $walk.sections $section.rule.section -}}
  {{- $foreign := or $section.foreign $section.rule.foreign -}}
  {{- if not $walk.removed }}{{ $_ := set $walk "removed" ($walk.root.Files.Get "files/removed-keys.yaml" | fromYaml) }}{{ end -}}
  {{- $component := regexFind `^(controller|server|repoServer|applicationSet|notifications|commitServer|dex|redis)\.` $path -}}
  {{- $advice := get $walk.removed $path | default (get $walk.removed (print "*." (trimPrefix $component $path)) | replace "*." $component | and $component) -}}
  {{- if not $advice -}}
    {{- with include "argocd.nearest" (list $name (keys $rules) $foreign) -}}
      {{- $advice = printf "Did you mean %s%s?" $prefix . -}}
    {{- else -}}
      {{- if and (contains "." $name) (hasKey $rules (first (splitList "." $name))) -}}
        {{- $advice = "Write it as nested keys, not as one key with dots." -}}
      {{- else if not $foreign -}}
        {{- $advice = include "argocd.values.misplaced" (list $walk $path) | default "Remove it, or see the chart's README for the keys." -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
  {{- with $advice }}{{ include "argocd.warn" (list $walk.root (printf "%s is set, but nothing reads it. %s" $path .)) }}{{ end -}}
{{- end -}}

{{/* Finds a key that is indented wrongly: one known in a section above its place, or one level below such a section. */}}
{{- define "argocd.values.misplaced" -}}
  {{- $sections := (first .).sections -}}
  {{- $steps := splitList "." (last .) -}}
  {{- $name := last $steps -}}
  {{- $rules := $sections.root -}}
  {{- $prefix := "" -}}
  {{- $found := "" -}}
  {{- range $step := $steps -}}
    {{- $below := list -}}
    {{- range $child, $rule := $rules -}}
      {{- if and $rule.section (hasKey (get $sections $rule.section) $name) }}{{ $below = append $below (print $prefix $child "." $name) }}{{ end -}}
    {{- end -}}
    {{- if hasKey $rules $name }}{{ $found = print $prefix $name }}{{ else if eq (len $below) 1 }}{{ $found = first $below }}{{ end -}}
    {{- $rules = get $sections (dig $step "section" "" $rules) | default dict -}}
    {{- $prefix = print $prefix $step "." -}}
  {{- end -}}
  {{- with $found }}Did you mean {{ . }}?{{ end -}}
{{- end -}}

{{/*
Takes (word, known words, strict) and prints the known word that it probably stands for, if any: the same but for case and
separators, else one typing slip away, else (unless strict) two neighbouring slips away, or with `extra` before it.
*/}}
{{- define "argocd.nearest" -}}
  {{- $word := regexReplaceAll `[^a-z0-9]` (first . | lower | trunc 80) "" -}}
  {{- $strict := last . -}}
  {{- $oneSlip := list -}}
  {{- $twoSlips := list (print "extra" $word) -}}
  {{- if gt (len $word) 3 -}}
    {{- range $at := until (add1 (len $word) | int) -}}
      {{- $head := trunc $at $word -}}
      {{- $tail := trimPrefix $head $word | splitList "" -}}
      {{- $rest := rest $tail | default list -}}
      {{- $after := rest $rest | default list | join "" -}}
      {{- $oneSlip = append $oneSlip (printf "%s(?:.%s|.?%s|%s%s%s)" $head (join "" $tail) (join "" $rest) (first $rest | default "") (first $tail | default "") $after) -}}
      {{- if gt (len $word) 5 }}{{ $twoSlips = append $twoSlips (printf "%s.{0,3}%s" $head $after) }}{{ end -}}
    {{- end -}}
  {{- end -}}
  {{- $known := dict -}}
  {{- range index . 1 }}{{ $_ := set $known (lower . | replace "." "" | replace "-" "" | replace "_" "") . }}{{ end -}}
  {{- $lines := keys $known | sortAlpha | join "\n" -}}
  {{- $found := get $known $word -}}
  {{- range list $oneSlip (ternary list $twoSlips (not (empty $strict))) -}}
    {{- if and . (not $found) }}{{ $found = get $known (regexFind (printf "(?m)^(?:%s)$" (join "|" .)) $lines) }}{{ end -}}
  {{- end -}}
  {{- $found -}}
{{- end -}}
