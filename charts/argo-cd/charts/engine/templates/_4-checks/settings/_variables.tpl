{{/* (dict run entry): one entry of a program's env. */}}
{{- define "argocd.checks.variable" }}
  {{- $component := .run.component }}
  {{- $model := $component.argocd }}
  {{- $name := toString .entry.name }}
  {{- $from := ternary .entry.valueFrom dict (kindIs "map" .entry.valueFrom) }}
  {{- $source := ternary $from.configMapKeyRef dict (kindIs "map" $from.configMapKeyRef) }}
  {{- $section := get (dict "argocd-cm" "cm" "argocd-cmd-params-cm" "params") (toString $source.name) }}

  {{- $option := dict }}
  {{- if and $section (get $model.values.configs $section).create }}
    {{- with get (get $model $section) (toString $source.key) }}
      {{- $option = dict "text" . "key" (printf "configs.%s.%q" $section $source.key) }}
    {{- end }}
  {{- else if $from }}
    {{- $option = dict "text" "<X>" }}
  {{- else if include "argocd.isSet" .entry.value }}
    {{- $owner := $component.key }}
    {{- range $model.values.global.env }}
      {{- if and (eq (toString .name) $name) (eq (toString .value) (toString $.entry.value)) }}
        {{- $owner = "global" }}
      {{- end }}
    {{- end }}
    {{- $option = dict "text" (include "argocd.option.text" .entry.value) "key" (printf "%s.env.%s" $owner $name) }}
  {{- end }}

  {{- $rule := get $model.rules.variables $name }}
  {{- if and $option $rule }}
    {{- if ne $rule.format "text" }}
      {{- $_ := set $option "isChecked" true }}
      {{- include "argocd.checks.typedVariable" (dict "run" .run "rule" $rule "option" $option) }}
    {{- end }}
    {{- with get .run.program.variables $name }}{{ $_ := set $.run.options . $option }}{{ end }}
  {{- else if and $option.key (not $section) (hasPrefix "ARGOCD_" $name) }}
    {{- include "argocd.checks.unknownVariable" (dict "component" $component "name" $name "key" $option.key) }}
  {{- end }}
{{- end }}

{{/* (dict run rule option): a program keeps its default if a variable has another form, or is out of range. */}}
{{- define "argocd.checks.typedVariable" }}
  {{- $rule := .rule }}
  {{- $text := .option.text }}
  {{- $root := .run.setting.root }}
  {{- $ignored := dict "root" $root "showsValue" true "effect" "so Argo CD ignores it" }}
  {{- $place := dict "setting" (ternary $ignored .run.setting (empty $rule.exits)) "key" .option.key }}
  {{- include "argocd.checks.shape" (merge (dict "value" $text "type" $rule.format) $place) }}

  {{- $hasRange := or (hasKey $rule "min") (hasKey $rule "max") }}
  {{- if and $hasRange (regexMatch (printf "^(?:%s)$" (get $root.argocd.rules.formats $rule.format).pattern) $text) }}
    {{- $isTime := eq $rule.format "durationOrDays" }}
    {{- $number := ternary (include "argocd.seconds" $text) $text $isTime | float64 }}
    {{- $unit := ternary "s" "" $isTime }}
    {{- if and (hasKey $rule "min") (lt $number (float64 $rule.min)) }}
      {{- include "argocd.checks.shape.refuse" (dict "place" $place "problem" (printf "is %q" $text)
        "remedy" (printf "Set at least %s%s" (toJson $rule.min) $unit)) }}
    {{- else if and (hasKey $rule "max") (gt $number (float64 $rule.max)) }}
      {{- include "argocd.checks.shape.refuse" (dict "place" $place "problem" (printf "is %q" $text)
        "remedy" (printf "Set at most %s%s" (toJson $rule.max) $unit)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component name key): plugins and tools read variables too, so only a near miss is known to be a mistake. */}}
{{- define "argocd.checks.unknownVariable" }}
  {{- $model := .component.argocd }}
  {{- $known := keys $model.rules.variables }}
  {{- range $model.wiring }}{{ $known = concat $known (keys (get . "argocd-cmd-params-cm")) }}{{ end }}
  {{- with and (not (has .name $known)) (include "argocd.nearest" (dict "word" .name "known" $known "strict" true)) }}
    {{- include "argocd.warn" (dict "id" "unread" "root" $.component.root "key" $.key
      "problem" "is set, but Argo CD does not read it"
      "remedy" (printf "Did you mean %s?" .)) }}
  {{- end }}
{{- end }}

{{/* Takes a time such as 1h30m or 2d, and gives its seconds. */}}
{{- define "argocd.seconds" }}
  {{- $units := dict "ns" 1e-9 "us" 1e-6 "µs" 1e-6 "ms" 1e-3 "s" 1 "m" 60 "h" 3600 "d" 86400 }}
  {{- $seconds := 0.0 }}
  {{- range regexFindAll `[\d.]+[^\d.]+` . -1 }}
    {{- $number := regexFind `[\d.]+` . }}
    {{- $seconds = mulf $number (get $units (trimPrefix $number .)) | addf $seconds }}
  {{- end }}
  {{- if hasPrefix "-" . }}-{{ end }}{{ $seconds }}
{{- end }}
