{{/*
Stage 1. (dict root into changed needs): fills `into` with the defaults of files/keys.json, and lays over them every
value that differs, checked and typed. Those go into `changed` too, by their whole key. Unknown keys are left out, so
that no helper reads one by accident. `needs` gets that table of the file.

The helpers of this folder take a reader, which is a dict for one key:
  root, tables   Helm's root context, and the tables from files/ with `changed`, all `given` values, and by key those
                 that are `written` by the user and those that are `unknown`
  key, rule      its path, and its entry in files/keys.json
  given          what the user's values hold
  value          the default at first, and the result once the key is read
  off            true below `enabled: false`
*/}}
{{- define "argocd.values" }}
  {{- $files := .root.Subcharts.engine.Files }}
  {{- $keys := $files.Get "files/keys.json" | fromJson }}
  {{- range $name, $default := $keys.defaults }}{{ $_ := set $.into $name $default }}{{ end }}
  {{- range $key, $needs := $keys.needs }}{{ $_ := set $.needs $key $needs }}{{ end }}
  {{- $given := .root.Values }}
  {{- $tables := dict
    "changed" .changed
    "given" $given
    "sections" $keys.sections
    "entries" $keys.entries
    "componentRules" (get $keys.sections $keys.sections.root.server.section)
    "written" dict
    "unknown" dict
    "formats" ($files.Get "files/formats.yaml" | fromYaml)
    "fieldTypes" ($files.Get "files/field-types.yaml" | fromYaml)
    "removedKeys" ($files.Get "files/removed-keys.yaml" | fromYaml) }}
  {{- include "argocd.values.section" (dict "root" .root "tables" $tables "key" ""
    "rule" (dict "section" "root" "foreign" true) "given" $given "value" .into) }}

  {{- /* Last, since an unknown key may be the anchor of any other. */}}
  {{- if $tables.unknown }}{{ include "argocd.values.index" (dict "root" .root "tables" $tables) }}{{ end }}
  {{- range $tables.unknown }}{{ include "argocd.values.unknown" (set . "tables" $tables) }}{{ end }}
{{- end }}

{{- define "argocd.values.section" }}
  {{- $rules := get .tables.sections .rule.section }}
  {{- $prefix := and .key (print .key ".") }}
  {{- $off := or .off (and (hasKey $rules "enabled") (eq (toString .given.enabled | lower) "false")) }}
  {{- $foreign := or .rule.foreign (and .rule.sharedWithParent (not .root.Chart.IsRoot)) }}

  {{- range $name, $rule := $rules }}
    {{- $given := index $.given $name }}
    {{- $default := index $.value $name }}
    {{- if or (deepEqual $given $default) (and (eq $rule.kind "named") (not $given)) }}{{ continue }}{{ end }}
    {{- $subject := dict "root" $.root "key" (print $prefix $name) "value" $given }}
    {{- $_ := set $.tables.written $subject.key (dict "given" $given "isSection" (eq $rule.kind "section")) }}
    {{- if and (ne $rule.kind "section")
      (or (include "argocd.values.isPastLimits" $subject) (include "argocd.values.hasMergeKey" $subject)) }}
      {{- continue }}
    {{- end }}
    {{- if ne $rule.kind "any" }}
      {{- $reader := dict "root" $.root "tables" $.tables "key" (print $prefix $name) "rule" $rule
        "given" $given "value" $default "off" $off }}
      {{- include "argocd.values.key" $reader }}
      {{- $_ := set $.value $name $reader.value }}
      {{- $isChanged := and (include "argocd.isSet" $reader.value) (not (deepEqual $reader.value $default)) }}
      {{- if $isChanged }}{{ $_ := set $.tables.changed $reader.key $reader.value }}{{ end }}
    {{- else if kindIs "invalid" $given }}
      {{- $_ := unset $.value $name }}
    {{- else }}
      {{- include "argocd.values.setting" (dict "section" $ "name" $name) }}
    {{- end }}
  {{- end }}

  {{- range $name, $given := .given }}
    {{- if hasKey $rules $name }}{{ continue }}{{ end }}
    {{- if $.rule.open }}
      {{- include "argocd.values.setting" (dict "section" $ "name" $name) }}
    {{- else if not (include "argocd.isLeftover" $given) }}
      {{- $_ := set $.tables.unknown (print $prefix (quote $name)) (dict "root" $.root
        "prefix" $prefix "name" $name "given" $given "rules" $rules "foreign" $foreign) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict section name): an entry of one of Argo CD's ConfigMaps, which is taken as it is. */}}
{{- define "argocd.values.setting" }}
  {{- $key := printf "%s.%q" .section.key .name }}
  {{- $given := index .section.given .name }}
  {{- $_ := set .section.value .name $given }}
  {{- if include "argocd.isSet" $given }}{{ $_ := set .section.tables.changed $key $given }}{{ end }}
  {{- include "argocd.values.unquotedCredentials" (dict "root" .section.root "key" $key "value" $given) }}
  {{- if eq .name (toString .section.rule.templatedKey) }}
    {{- include "argocd.values.templated" (dict "root" .section.root
      "key" (print .section.key "." .name) "value" $given) }}
  {{- else }}
    {{- include "argocd.values.notTemplated" (dict "root" .section.root "key" $key "value" $given) }}
  {{- end }}
{{- end }}

{{- define "argocd.values.key" }}
  {{- $kind := .rule.kind }}
  {{- $isListForSection := and (eq $kind "section") .rule.orList .given (kindIs "slice" .given) }}
  {{- if .rule.unused }}
    {{- if .given }}
      {{- include "argocd.warn" (dict "id" "no-effect" "root" .root "key" .key
        "problem" (print "has no effect in this chart: " .rule.advice)
        "remedy" "Remove it") }}
    {{- end }}
  {{- else if and (eq $kind "section") (kindIs "map" .given) }}
    {{- include "argocd.values.section" . }}
  {{- else if or (eq $kind "list" "named") $isListForSection }}
    {{- include "argocd.values.list" . }}
  {{- else if or (eq $kind "map") (and (eq $kind "mapOrText") (kindIs "map" .given)) }}
    {{- include "argocd.values.map" . }}
  {{- else if ne $kind "section" }}
    {{- include "argocd.values.scalar" . }}
  {{- else if .given }}
    {{- include "argocd.values.refuse" (dict "reader" . "problem" "must be a map of settings") }}
  {{- end }}

  {{- if not (or .off (eq $kind "section")) }}
    {{- include "argocd.values.unquotedCredentials" (dict "root" .root "key" .key "value" .given) }}
  {{- end }}
  {{- if and .rule.templated (not .off) }}
    {{- include "argocd.values.templated" (dict "root" .root "key" .key "value" .given) }}
  {{- else if not (or .off .rule.verbatim .rule.each (eq $kind "section")) }}
    {{- include "argocd.values.notTemplated" (dict "root" .root "key" .key "value" .given) }}
  {{- end }}
{{- end }}

{{/*
(dict reader [key] problem [remedy]): as argocd.refuse, for the reader's key or one below it, with the rule's advice.
A mistake in a feature that is switched off stops nothing, so it is only a warning.
*/}}
{{- define "argocd.values.refuse" }}
  {{- $reader := .reader }}
  {{- $isHarmless := or $reader.off (and $reader.rule.lenient (kindIs "map" $reader.given)) }}
  {{- $sentences := list .remedy $reader.rule.advice (and $isHarmless "For now it has no effect") | compact }}
  {{- include "argocd.refuseOrWarn" (dict "isFatal" (not $isHarmless) "id" "bad-value"
    "root" $reader.root "key" (.key | default $reader.key)
    "problem" .problem
    "remedy" (join ". " $sentences)) }}
{{- end }}
