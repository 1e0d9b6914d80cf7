{{/* The entries of configs.params, configs.cm and configs.rbac, against files/settings.yaml. */}}
{{- define "argocd.checks.settings" }}
  {{- $table := .Files.Get "files/settings.yaml" | fromYaml }}
  {{- $params := $table.unwiredParams }}
  {{- range .argocd.wiring }}{{ $params = concat $params (values (get . "argocd-cmd-params-cm")) }}{{ end }}
  {{- $known := dict "params" $params "cm" $table.cmKeys "rbac" $table.rbacKeys }}
  {{- $types := dict "params" $table.paramTypes "cm" $table.cmTypes }}

  {{- range $section, $entries := dict
    "params" .argocd.givenParams
    "cm" .argocd.cm
    "rbac" (omit .argocd.values.configs.rbac "create" "annotations") }}
    {{- range $name, $value := $entries }}
      {{- $key := printf "configs.%s.%q" $section $name }}
      {{- /* argocd.checks.progressiveSyncs speaks of these. */}}
      {{- $isProgressive := or (contains ".progressive.rollouts" $name)
        (and (eq $section "cm") (contains ".progressive.syncs" $name)) }}
      {{- if has $name (get $known $section) }}
        {{- include "argocd.checks.settingType" (dict "root" $ "key" $key "name" $name
          "text" (dig $section $name "" $.argocd) "types" (get $types $section)) }}
      {{- else if not (or $isProgressive (kindIs "invalid" $value)) }}
        {{- include "argocd.checks.unknownSetting" (dict "root" $ "key" $key "name" $name
          "section" $section "known" $known "removedFromCm" $table.removedFromCm) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- range $name, $text := pick .argocd.cm "dex.config" "oidc.config" }}
    {{- if and (fromYaml $text).Error (not (include "argocd.isPlaceholder" (trim $text))) }}
      {{- include "argocd.warn" (dict "id" "unreadable" "root" $ "key" (printf "configs.cm.%q" $name)
        "problem" "is not a YAML map, so single sign-on will fail"
        "remedy" "Check its indentation and quotes") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key name text types): holds a setting to the first type whose `keys` match its name. */}}
{{- define "argocd.checks.settingType" }}
  {{- $type := dict }}
  {{- range and .text .types | default list }}
    {{- if and (not $type) (regexMatch .keys $.name) }}{{ $type = . }}{{ end }}
  {{- end }}
  {{- $isKnown := not (include "argocd.hasPlaceholder" .text) }}
  {{- if and $type $isKnown (not (regexMatch (printf "^(?:%s)$" $type.pattern) .text)) }}
    {{- if $type.fatal }}
      {{- include "argocd.refuse" (dict "root" .root "key" .key
        "problem" (printf "is %q" .text)
        "remedy" (printf "Set %s" $type.wanted)) }}
    {{- else }}
      {{- include "argocd.warn" (dict "id" "bad-value" "root" .root "key" .key
        "problem" (printf "is %q, which Argo CD ignores" .text)
        "remedy" (printf "Set %s" $type.wanted)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
(dict root key name section known removedFromCm). Only configs.params has a closed set of keys. In the other sections,
only near misses and misplaced keys get a warning.
*/}}
{{- define "argocd.checks.unknownSetting" }}
  {{- $isClosed := eq .section "params" }}
  {{- $advice := "" }}
  {{- range $section, $names := .known }}
    {{- if has $.name $names }}{{ $advice = printf "It belongs in configs.%s" $section }}{{ end }}
  {{- end }}
  {{- with and (eq .section "cm") (get .removedFromCm .name) }}{{ $advice = printf "Use %s" . }}{{ end }}
  {{- if and (not $advice) (or $isClosed (le (len .name) 32)) }}
    {{- with include "argocd.nearest" (dict "word" .name "known" (get .known .section) "strict" (not $isClosed)) }}
      {{- $advice = printf "Did you mean %q?" . }}
    {{- end }}
  {{- end }}
  {{- if and (not $advice) $isClosed }}
    {{- $advice = "Argo CD's argocd-cmd-params-cm.yaml lists the keys" }}
    {{- range $param := sortAlpha .known.params }}
      {{- if hasSuffix (print "." $.name) $param }}{{ $advice = printf "Did you mean %q?" $param }}{{ end }}
    {{- end }}
  {{- end }}
  {{- if $advice }}
    {{- include "argocd.warn" (dict "id" "unread" "root" .root "key" .key
      "problem" "is set, but nothing reads it"
      "remedy" $advice) }}
  {{- end }}
{{- end }}
