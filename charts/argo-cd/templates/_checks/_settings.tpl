{{/* The entries of configs.params, configs.cm and configs.rbac, against files/settings.yaml. */}}
{{- define "argocd.checks.settings" }}
  {{- $table := .Files.Get "files/settings.yaml" | fromYaml }}
  {{- $params := $table.unwiredParams }}
  {{- range .argocd.wiring }}{{ $params = concat $params (values (get . "argocd-cmd-params-cm")) }}{{ end }}
  {{- $homes := dict "params" $params "cm" $table.cmKeys "rbac" $table.rbacKeys }}
  {{- range $map, $data := dict "params" .argocd.givenParams "cm" .argocd.cm "rbac" (omit .argocd.values.configs.rbac "create" "annotations") }}
    {{- range $name, $value := $data }}
      {{- $setting := dict "argocd" $.argocd "key" (printf "configs.%s.%q" $map $name) "map" $map "name" $name "table" $table "homes" $homes }}
      {{- /* The ApplicationSet controller's own checks speak of these. */}}
      {{- $progressive := or (contains ".progressive.rollouts" $name) (and (eq $map "cm") (contains ".progressive.syncs" $name)) }}
      {{- if has $name (get $homes $map) }}{{ include "argocd.checks.settingType" $setting }}
      {{- else if not (or $progressive (kindIs "invalid" $value)) }}{{ include "argocd.checks.unknownSetting" $setting }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- range $name, $text := pick .argocd.cm "dex.config" "oidc.config" }}
    {{- include "argocd.warn.when" (list $ (fromYaml $text).Error (printf "configs.cm.%q is not a YAML map, so single sign-on will fail. Check its indentation and quotes." $name)) }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.settingType" }}
  {{- $text := dig .map .name "" .argocd }}
  {{- range and $text (get (dict "params" .table.paramTypes "cm" .table.cmTypes) .map) | default list }}
    {{- if not (regexMatch .keys $.name) }}{{ continue }}{{ end }}
    {{- if regexMatch (printf "^(?:%s)$" .pattern) $text }}
    {{- else if .fatal }}{{ include "argocd.refuse" (list $ (printf " is %q. Set %s." $text .wanted)) }}
    {{- else }}{{ include "argocd.warn" (list $ (printf " is %q, which Argo CD ignores. Set %s." $text .wanted)) }}
    {{- end }}
    {{- break }}
  {{- end }}
{{- end }}

{{/* Only configs.params has a closed set of keys. In the others, only near misses and misplaced keys get a warning. */}}
{{- define "argocd.checks.unknownSetting" }}
  {{- $closed := eq .map "params" }}
  {{- $advice := "" }}
  {{- range $home, $names := .homes }}{{ if has $.name $names }}{{ $advice = printf "It belongs in configs.%s." $home }}{{ end }}{{ end }}
  {{- with and (eq .map "cm") (get .table.removedFromCm .name) }}{{ $advice = printf "Use %s." . }}{{ end }}
  {{- with and (not $advice) (or $closed (le (len .name) 32)) (include "argocd.nearest" (list .name (get .homes .map) (not $closed))) }}
    {{- $advice = printf "Did you mean %q?" . }}
  {{- end }}
  {{- if and $closed (not $advice) }}
    {{- $advice = "Argo CD's argocd-cmd-params-cm.yaml lists the keys." }}
    {{- range sortAlpha .homes.params }}{{ if hasSuffix (print "." $.name) . }}{{ $advice = printf "Did you mean %q?" . }}{{ end }}{{ end }}
  {{- end }}
  {{- with $advice }}{{ include "argocd.warn" (list $ (print " is set, but nothing reads it. " .)) }}{{ end }}
{{- end }}
