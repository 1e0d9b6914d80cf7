{{/*
(dict root tables prefix name given rules foreign): warns of a key that nothing reads, with the key that replaced it or
was probably meant. Where foreign keys are welcome, only those that resemble one of the chart's get a warning.
*/}}
{{- define "argocd.values.unknown" }}
  {{- $key := print .prefix .name }}
  {{- $advice := include "argocd.values.replacement" (dict "removedKeys" .tables.removedKeys "key" $key) }}
  {{- $mayBeOwn := and .foreign (not $advice) }}
  {{- if not $advice }}
    {{- with include "argocd.nearest" (dict "word" .name "known" (keys .rules) "strict" .foreign) }}
      {{- $advice = printf "Did you mean %s%s?" $.prefix . }}
    {{- end }}
  {{- end }}
  {{- if and (not $advice) (contains "." .name) (hasKey .rules (splitList "." .name | first)) }}
    {{- $advice = "Write it as nested keys, not as one key with dots" }}
  {{- end }}
  {{- if and (not $advice) .foreign }}
    {{- $advice = include "argocd.values.strayed" . }}
  {{- end }}
  {{- if not (or $advice .foreign) }}
    {{- $advice = include "argocd.values.neighbours" . }}
    {{- with include "argocd.values.misplaced" (dict "sections" .tables.sections "key" $key) }}
      {{- $advice = printf "Did you mean %s?" . }}
    {{- end }}
  {{- end }}
  {{- if and $advice (not (and $mayBeOwn (include "argocd.values.isTemplateInput" .))) }}
    {{- include "argocd.warn" (dict "id" "unread" "root" .root "key" $key
      "problem" "is set, but nothing reads it"
      "remedy" $advice) }}
  {{- end }}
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

{{/* (dict removedKeys key): the advice of files/removed-keys.yaml, where "*." stands for any component. */}}
{{- define "argocd.values.replacement" }}
  {{- $anyComponent := printf `^(%s)\.` (include "argocd.componentKeys" . | fromJsonArray | join "|") }}
  {{- $component := regexFind $anyComponent .key }}
  {{- if hasKey .removedKeys .key }}
    {{- get .removedKeys .key }}
  {{- else if $component }}
    {{- get .removedKeys (print "*." (trimPrefix $component .key)) | replace "*." $component }}
  {{- end }}
{{- end }}

{{/* (dict sections key): where a wrongly indented key belongs: in a section above it, or beside those. */}}
{{- define "argocd.values.misplaced" }}
  {{- $steps := splitList "." .key }}
  {{- $name := last $steps }}
  {{- $rules := .sections.root }}
  {{- $prefix := "" }}
  {{- $found := "" }}
  {{- /* Many sections have these, and in another they mean something else. */}}
  {{- $isAmbiguous := eq $name "enabled" "create" "name" "namespace" "labels" "annotations" "port" "type" }}
  {{- range $step := ternary list $steps $isAmbiguous }}
    {{- $below := list }}
    {{- range $child, $rule := $rules }}
      {{- if and $rule.section (hasKey (get $.sections $rule.section) $name) }}
        {{- $below = append $below (print $prefix $child "." $name) }}
      {{- end }}
    {{- end }}
    {{- if hasKey $rules $name }}
      {{- $found = print $prefix $name }}
    {{- else if and $prefix (eq (len $below) 1) }}
      {{- $found = first $below }}
    {{- end }}
    {{- $rules = get $.sections (dig $step "section" "" $rules) | default dict }}
    {{- $prefix = print $prefix $step "." }}
  {{- end }}
  {{- $found }}
{{- end }}

{{/* Takes the arguments of argocd.values.unknown: advice for a key of ours that stands among the user's own. */}}
{{- define "argocd.values.strayed" }}
  {{- $sections := .tables.sections }}
  {{- $ofComponents := .tables.componentRules }}
  {{- $advice := "" }}
  {{- $rule := dict }}
  {{- if and (eq .prefix "global.") (hasKey $ofComponents .name) }}
    {{- $rule = get $ofComponents .name }}
    {{- $advice = printf "Set it on each component, such as server.%s" .name }}
  {{- else if not .prefix }}
    {{- range $home := list "server" "configs" "global" }}
      {{- with get (get $sections (get $sections.root $home).section) $.name }}
        {{- $rule = . }}
        {{- $advice = printf "Did you mean %s.%s?" $home $.name }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $resembles := and $rule .given (not (eq .name "enabled" "name")) }}
  {{- if and $resembles $rule.section (not $rule.open) }}
    {{- $resembles = false }}
    {{- range $child, $_ := ternary .given dict (kindIs "map" .given) }}
      {{- if hasKey (get $sections $rule.section) $child }}{{ $resembles = true }}{{ end }}
    {{- end }}
  {{- end }}
  {{- if $resembles }}
    {{- $copies := sub (splitList (printf "%q:%s" .name (toJson .given)) (toJson .tables.given) | len) 1 }}
    {{- /* More are those of a YAML anchor, which carries the key to its place. */}}
    {{- if le $copies 1 }}{{ $advice }}{{ end }}
  {{- end }}
{{- end }}

{{/* Takes the arguments of argocd.values.unknown. Not empty if a template among the values reads the key. */}}
{{- define "argocd.values.isTemplateInput" }}
  {{- $use := printf `\.Values\.%s\b` (regexQuoteMeta (print .prefix .name)) }}
  {{- if regexMatch $use (toJson .tables.given) }}true{{ end }}
{{- end }}
