{{/* Finds where else in the values an unknown key belongs. Each helper takes the dict of argocd.values.unknown. */}}
{{- define "argocd.values.elsewhere" }}
  {{- $setting := include "argocd.values.settingMeant" . }}
  {{- $advice := "" }}
  {{- if $setting }}
    {{- $advice = printf "Did you mean %s?" $setting }}
  {{- else if and (contains "." .name) (hasKey .rules (splitList "." .name | first)) }}
    {{- $advice = "Write it as nested keys, not as one key with dots" }}
  {{- else if .foreign }}
    {{- $advice = include "argocd.values.strayed" . }}
  {{- else if hasKey .tables.sections (trimSuffix "." .prefix) }}
    {{- $advice = include "argocd.values.misplaced" . }}
  {{- end }}
  {{- if not (and $advice .foreign (include "argocd.values.isAnchor" .)) }}{{ $advice }}{{ end }}
{{- end }}

{{/*
(dict root tables): adds the tables that only an unknown key needs.
  homes      by the argocd.plainWord of a name, the rule of each whole key that ends in the name
  settings   by the same of a setting of Argo CD, its whole key
  contents   the JSON of what the user has written, without the sections and so without their defaults
*/}}
{{- define "argocd.values.index" }}
  {{- $contents := dict }}
  {{- range $key, $written := .tables.written }}
    {{- if not .isSection }}{{ $_ := set $contents $key .given }}{{ end }}
  {{- end }}
  {{- $_ := set .tables "contents" (toJson $contents) }}

  {{- $homes := dict }}
  {{- $_ := set .tables "homes" $homes }}
  {{- range $section, $rules := .tables.sections }}
    {{- range $name, $rule := ternary dict $rules (hasPrefix "each." $section) }}
      {{- if or $rule.unused (eq $rule.kind "any") }}{{ continue }}{{ end }}
      {{- $word := include "argocd.plainWord" $name }}
      {{- $key := print $section "." $name | trimPrefix "root." }}
      {{- $_ := set $homes $word (set (get $homes $word | default dict) $key $rule) }}
    {{- end }}
  {{- end }}

  {{- $_ := set .tables "settings" dict }}
  {{- $files := .root.Subcharts.engine.Files }}
  {{- $configMaps := ($files.Get "files/rules.json" | fromJson).configMaps }}
  {{- $names := dict "params" list
    "cm" (keys (get $configMaps "argocd-cm").keys) "rbac" (keys (get $configMaps "argocd-rbac-cm").keys) }}
  {{- range ($files.Get "files/wiring.json" | fromJson).components }}
    {{- $_ := set $names "params" (get . "argocd-cmd-params-cm" | values | concat $names.params) }}
    {{- $_ := set $names "cm" (get . "argocd-cm" | values | concat $names.cm) }}
  {{- end }}
  {{- range $section, $_ := $names }}
    {{- range sortAlpha . }}
      {{- $_ := set $.tables.settings (include "argocd.plainWord" .) (printf "configs.%s.%q" $section .) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The setting of Argo CD that the key spells, as controller.statusProcessors or {oidc: {config: ...}} do. */}}
{{- define "argocd.values.settingMeant" }}
  {{- $names := list .name }}
  {{- $isForOtherCharts := and .foreign .prefix (not .root.Chart.IsRoot) }}
  {{- if and (kindIs "map" .given) (le (len .given) 20) (not $isForOtherCharts) }}
    {{- range $child, $_ := .given }}{{ $names = append $names (print $.name "." $child) }}{{ end }}
  {{- end }}
  {{- $found := "" }}
  {{- range $names }}
    {{- /* Among the user's own keys, one word is too little to go by. */}}
    {{- if and $.foreign (not (contains "." .)) }}{{ continue }}{{ end }}
    {{- range list (print $.prefix .) . }}
      {{- $found = $found | default (get $.tables.settings (include "argocd.plainWord" .)) }}
    {{- end }}
  {{- end }}
  {{- $found }}
{{- end }}

{{/* For a key in one of the chart's sections: the nearest keys of that name that could hold its value. */}}
{{- define "argocd.values.misplaced" }}
  {{- $word := include "argocd.nearest" (dict "word" .name "known" (keys .tables.homes) "strict" true) }}
  {{- /* Many sections have these, and in another they mean something else. */}}
  {{- $isCommon := eq $word "enabled" "create" "name" "namespace" "labels" "annotations" "port" "type" }}
  {{- $homes := and (not $isCommon) (get .tables.homes $word) | default dict | deepCopy }}
  {{- range $name, $rule := .rules }}
    {{- if and (gt (len $.name) 4) (hasSuffix (lower $.name) (lower $name)) }}
      {{- $_ := set $homes (print $.prefix $name) $rule }}
    {{- end }}
  {{- end }}

  {{- $components := append (include "argocd.componentKeys" . | fromJsonArray) "redis-ha" }}
  {{- $top := splitList "." .prefix | first }}
  {{- $above := "" }}
  {{- $near := list }}
  {{- $far := list }}
  {{- $ofOthers := list }}
  {{- range $key, $rule := $homes }}
    {{- $section := regexFind `^.*\.` $key }}
    {{- $itsTop := splitList "." $key | first }}
    {{- if not (include "argocd.values.couldHold" (dict "rule" $rule "given" $.given)) }}
      {{- continue }}
    {{- else if and (hasPrefix $section $.prefix) (ne $section $.prefix) }}
      {{- if gt (len $key) (len $above) }}{{ $above = $key }}{{ end }}
    {{- else if eq $itsTop $top }}
      {{- $near = append $near $key }}
    {{- else if not (and (has $top $components) (has $itsTop $components)) }}
      {{- $far = append $far $key }}
    {{- else }}
      {{- $ofOthers = append $ofOthers $key }}
    {{- end }}
  {{- end }}
  {{- with $keys := ternary (concat $near $far) (list $above) (empty $above) }}
    {{- printf "Did you mean %s?" (slice $keys 0 (min 3 (len $keys)) | join " or ") }}
  {{- else }}
    {{- /* A key that several components have means something else on each. */}}
    {{- if eq (len $ofOthers) 1 }}Only {{ first $ofOthers }} has that name. Move it there, or remove it{{ end }}
  {{- end }}
{{- end }}

{{/* For a key among the user's own: the key of the chart's that has its name, and a value like its value. */}}
{{- define "argocd.values.strayed" }}
  {{- $places := get (dict "" `^(configs|global|server)\.[^.]+$` "global." `^((configs|server)\.)?[^.]+$`) .prefix }}
  {{- $word := include "argocd.plainWord" .name }}
  {{- $isWorthALook := and $places .given (not (eq $word "enabled" "name")) }}
  {{- range $key, $rule := and $isWorthALook (get .tables.homes $word) | default dict }}
    {{- $children := ternary $.given dict (kindIs "map" $.given) }}
    {{- $hasSetting := and $rule.open (contains "." (keys $children | join "")) }}
    {{- $hasKnownKey := false }}
    {{- range $child, $_ := and $rule.section $children | default dict }}
      {{- if hasKey (get $.tables.sections $rule.section) $child }}{{ $hasKnownKey = true }}{{ end }}
    {{- end }}
    {{- $resembles := and (include "argocd.values.couldHold" (dict "rule" $rule "given" $.given))
      (or (not $rule.section) $hasKnownKey $hasSetting) }}
    {{- if not (and $resembles (regexMatch $places $key)) }}{{ continue }}{{ end }}

    {{- if and $.prefix (hasPrefix "server." $key) }}
      {{- printf "Set it on each component, such as %s" $key }}
    {{- else if or (not $.prefix) $.root.Chart.IsRoot $hasSetting }}
      {{- /* Below a parent chart, global.rbac.create and the like are for other charts. */}}
      {{- printf "Did you mean %s?" $key }}
    {{- end }}
    {{- break }}
  {{- end }}
{{- end }}

{{/* (dict rule given): not empty if the value is a map, a list or a single value, as the rule wants. */}}
{{- define "argocd.values.couldHold" }}
  {{- $kinds := dict "map" (list "section" "map" "named" "mapOrText") "slice" (list "list" "named") }}
  {{- $ofSingleValues := list "boolean" "integer" "text" "countOrText" "mapOrText" }}
  {{- if has .rule.kind (get $kinds (kindOf .given) | default $ofSingleValues) }}true{{ end }}
{{- end }}

{{/* Not empty if the user's values have this value under the same name in a place that the chart reads. */}}
{{- define "argocd.values.isAnchor" }}
  {{- range $key, $written := .tables.written }}
    {{- if not (hasSuffix (print "." $.name) (print "." $key)) }}{{ continue }}{{ end }}
    {{- $overlaid := $.given }}
    {{- /* Helm has laid a map over its defaults. */}}
    {{- if and (kindIs "map" $.given) (kindIs "map" .given) }}
      {{- $overlaid = mergeOverwrite (deepCopy .given) $.given }}
    {{- end }}
    {{- if deepEqual $overlaid .given }}true{{ end }}
  {{- end }}
  {{- range $end := list "," "}" }}
    {{- if contains (printf "%q:%s%s" $.name (toJson $.given) $end) $.tables.contents }}true{{ end }}
  {{- end }}
{{- end }}
