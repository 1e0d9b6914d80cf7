{{/* Takes the root context: keys of configs.params that nothing reads. Values are checked where they are read. */}}
{{- define "argocd.checks.params" }}
  {{- $known := include "argocd.keysOf" (dict "root" . "section" "params") | fromJsonArray }}
  {{- range $name, $text := .argocd.givenParams }}
    {{- /* argocd.checks.progressiveSyncs speaks of the latter. */}}
    {{- if and $text (not (has $name $known)) (not (contains ".progressive.rollouts" $name)) }}
      {{- include "argocd.checks.unknownKey" (dict "root" $ "section" "params" "name" $name) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root configMap entries): those of argocd-cm or argocd-rbac-cm. */}}
{{- define "argocd.checks.entriesOf" }}
  {{- $section := ternary "cm" "rbac" (eq .configMap "argocd-cm") }}
  {{- $known := include "argocd.keysOf" (dict "root" .root "section" $section) | fromJsonArray }}
  {{- range $name, $text := .entries }}
    {{- $entry := dict "root" $.root "configMap" $.configMap "name" $name "text" $text
      "key" (printf "configs.%s.%q" $section $name) }}
    {{- if not $text }}
      {{- /* An empty leftover changes nothing. */}}
    {{- else if include "argocd.typeOfEntry" $entry }}
      {{- include "argocd.checks.entry" $entry }}
    {{- else if not (or (has $name $known) (regexMatch `\.progressive\.|^resource\.customizations\..*\.` $name)) }}
      {{- /* Other checks speak of progressive syncs and of customizations. */}}
      {{- include "argocd.checks.unknownKey" (dict "root" $.root "section" $section "name" $name) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root configMap name): its type, or nothing if Argo CD does not read it. */}}
{{- define "argocd.typeOfEntry" }}
  {{- $table := get .root.argocd.rules.configMaps .configMap }}
  {{- $found := get $table.keys .name }}
  {{- range $pattern, $type := ternary dict $table.patterns (ne $found "") }}
    {{- $ends := splitList "*" $pattern }}
    {{- if and (hasPrefix (first $ends) $.name) (hasSuffix (last $ends) $.name) }}{{ $found = $type }}{{ end }}
  {{- end }}
  {{- $found }}
{{- end }}

{{/* (dict root configMap name key text): an entry that Argo CD reads. */}}
{{- define "argocd.checks.entry" }}
  {{- $setting := dict "root" .root "showsValue" true "effect" "so Argo CD ignores it" }}
  {{- range get .root.argocd.rules.effects .configMap }}
    {{- if not (regexMatch .keys $.name) }}{{ continue }}{{ end }}
    {{- $_ := set $setting "effect" (.effect | default (printf "so the %s exits" .exits)) }}
    {{- if and .exits (regexMatch (.signs | default "") $.text) }}
      {{- $_ := set $setting "isFatal" (include "argocd.runsPinnedVersion" (get $.root.argocd.components .exits)) }}
    {{- end }}
    {{- break }}
  {{- end }}
  {{- $type := include "argocd.typeOfEntry" . }}
  {{- if ne $type "text" }}
    {{- include "argocd.checks.shape" (dict "setting" $setting "key" .key "value" .text "type" $type) }}
  {{- end }}
{{- end }}

{{/* (dict root section): as JSON, the keys that are read from configs.params, configs.cm or configs.rbac. */}}
{{- define "argocd.keysOf" }}
  {{- $rules := .root.argocd.rules }}
  {{- $name := get (dict "params" "argocd-cmd-params-cm" "cm" "argocd-cm" "rbac" "argocd-rbac-cm") .section }}
  {{- $known := ternary $rules.unwiredParams list (eq .section "params") }}
  {{- with get $rules.configMaps $name }}{{ $known = keys .keys .patterns }}{{ end }}
  {{- range .root.argocd.wiring }}{{ $known = concat $known (get . $name | default dict | values) }}{{ end }}
  {{- toJson $known }}
{{- end }}

{{/*
(dict root section name). configs.params has a closed set of keys. The other two may hold keys of the user's own, so
there a key gets a warning only if it resembles one of Argo CD's, or starts with the same word.
*/}}
{{- define "argocd.checks.unknownKey" }}
  {{- $isClosed := eq .section "params" }}
  {{- $known := include "argocd.keysOf" . | fromJsonArray | sortAlpha | uniq }}
  {{- $advice := ternary (printf "Argo CD %s has no such key. Remove it" .root.Chart.AppVersion) "" $isClosed }}

  {{- $siblings := list }}
  {{- $start := print (splitList "." .name | first) "." }}
  {{- range $known }}
    {{- if and (contains "." $.name) (hasPrefix $start .) }}{{ $siblings = append $siblings . }}{{ end }}
  {{- end }}
  {{- if and $siblings (not $isClosed) }}
    {{- $advice = printf "The keys that start with %q are %s" $start (join ", " $siblings) }}
  {{- end }}
  {{- range $known }}
    {{- if and $isClosed (hasSuffix (print "." $.name) .) }}{{ $advice = printf "Did you mean %q?" . }}{{ end }}
  {{- end }}
  {{- with include "argocd.nearest" (dict "word" .name "known" $known "strict" (not (or $isClosed $siblings))) }}
    {{- $advice = printf "Did you mean %q?" . }}
  {{- end }}
  {{- range $section := without (list "params" "cm" "rbac") .section }}
    {{- if has $.name (include "argocd.keysOf" (dict "root" $.root "section" $section) | fromJsonArray) }}
      {{- $advice = printf "It belongs in configs.%s" $section }}
    {{- end }}
  {{- end }}
  {{- with and (eq .section "cm") (get .root.argocd.rules.removedFromCm .name) }}{{ $advice = . }}{{ end }}

  {{- if and $advice (not (include "argocd.hasPlaceholder" .name)) }}
    {{- include "argocd.warn" (dict "id" "unread" "root" .root "key" (printf "configs.%s.%q" .section .name)
      "problem" "is set, but nothing reads it"
      "remedy" $advice) }}
  {{- end }}
{{- end }}
