{{/* The entries of configs.params, configs.cm and configs.rbac, against files/settings.yaml. */}}
{{- define "argocd.checks.settings" -}}
  {{- $table := .Files.Get "files/settings.yaml" | fromYaml -}}
  {{- $params := concat $table.unwiredParams -}}
  {{- range .argocd.wiring }}{{ $params = concat $params (values (get . "argocd-cmd-params-cm")) }}{{ end -}}
  {{- $homes := dict "params" $params "cm" $table.cmKeys "rbac" $table.rbacKeys -}}
  {{- $entries := dict "params" .argocd.givenParams "cm" .argocd.cm "rbac" (omit .argocd.values.configs.rbac "create" "annotations") -}}

  {{- range $map, $data := $entries -}}
    {{- range $name, $value := $data -}}
      {{- $path := printf "configs.%s.%q" $map $name -}}
      {{- if has $name (get $homes $map) -}}
        {{- $text := ternary (get $.argocd.params $name) $value (eq $map "params") -}}
        {{- if and $text (ne $map "rbac") -}}
          {{- include "argocd.checks.settingType" (list $ $path $name $text (ternary $table.paramTypes $table.cmTypes (eq $map "params"))) -}}
        {{- end -}}
      {{- else if kindIs "invalid" $value -}}
      {{- else if or (contains ".progressive.rollouts" $name) (and (eq $map "cm") (contains ".progressive.syncs" $name)) -}}
        {{- /* The ApplicationSet controller's own checks speak of these. */ -}}
      {{- else -}}
        {{- $advice := "" -}}
        {{- range $home, $names := $homes }}{{ if has $name $names }}{{ $advice = printf "It belongs in configs.%s." $home }}{{ end }}{{ end -}}
        {{- with and (eq $map "cm") (get $table.removedFromCm $name) }}{{ $advice = printf "Use %s." . }}{{ end -}}
        {{- if and (not $advice) (or (eq $map "params") (le (len $name) 32)) -}}
          {{- with include "argocd.nearest" (list $name (get $homes $map) (ne $map "params")) }}{{ $advice = printf "Did you mean %q?" . }}{{ end -}}
        {{- end -}}
        {{- if and (not $advice) (eq $map "params") -}}
          {{- $advice = "Argo CD's argocd-cmd-params-cm.yaml lists the keys." -}}
          {{- range $params | sortAlpha }}{{ if hasSuffix (print "." $name) . }}{{ $advice = printf "Did you mean %q?" . }}{{ end }}{{ end -}}
        {{- end -}}
        {{- with $advice }}{{ include "argocd.warn" (list $ (printf "%s is set, but nothing reads it. %s" $path .)) }}{{ end -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}

  {{- range $name, $text := pick .argocd.cm "dex.config" "oidc.config" -}}
    {{- if (fromYaml $text).Error -}}
      {{- include "argocd.warn" (list $ (printf "configs.cm.%q is not a YAML map, so single sign-on will fail. Check its indentation and quotes." $name)) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{/* (list $ path name text types) */}}
{{- define "argocd.checks.settingType" -}}
  {{- $text := toString (index . 3) -}}
  {{- range last . -}}
    {{- if regexMatch .keys (index $ 2) -}}
      {{- if regexMatch (printf "^(?:%s)$" .pattern) $text -}}
      {{- else if .fatal -}}
        {{- include "argocd.refuse" (list (first $) (printf "%s is %q. Set %s." (index $ 1) $text .wanted)) -}}
      {{- else -}}
        {{- include "argocd.warn" (list (first $) (printf "%s is %q, which Argo CD ignores. Set %s." (index $ 1) $text .wanted)) -}}
      {{- end -}}
      {{- break -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
