{{/*
(list component "--flag" "VARIABLE"): where the values set one option of a component's program, as JSON with
any of `flag`, `env` and `key`. The first of those wins. A variable taken from elsewhere cannot be known, and is "".
*/}}
{{- define "argocd.setting.sources" }}
  {{- $component := first . }}
  {{- $flag := index . 1 }}
  {{- $state := $component.argocd }}
  {{- $found := dict }}
  {{- $key := dig $component.key "argocd-cmd-params-cm" (last .) "" $state.wiring }}
  {{- with and $state.values.configs.params.create (get $state.params $key) }}{{ $_ := set $found "key" . }}{{ end }}
  {{- range $component.values.env }}{{ if eq (toString .name) (last $) }}{{ $_ := set $found "env" (include "argocd.text" .value) }}{{ end }}{{ end }}
  {{- $bare := false }}
  {{- range $component.values.extraArgs }}
    {{- if and $bare (not (hasPrefix "-" .)) }}{{ $_ := set $found "flag" . }}{{ end }}
    {{- $bare = eq . $flag }}
    {{- if or $bare (hasPrefix (print $flag "=") .) }}{{ $_ := set $found "flag" (ternary "true" (trimPrefix (print $flag "=") .) $bare) }}{{ end }}
  {{- end }}
  {{- toJson $found }}
{{- end }}

{{/* The same arguments: the text that the program ends up with. */}}
{{- define "argocd.setting" }}
  {{- $found := include "argocd.setting.sources" . | fromJson }}
  {{- $found.flag | default (ternary $found.env $found.key (hasKey $found "env")) | default "" }}
{{- end }}

{{/* The same arguments, for a switch: "true", "false", or nothing if the program keeps its default. */}}
{{- define "argocd.setting.switch" }}
  {{- include "argocd.setting.boolean" (list (include "argocd.setting" .) (hasKey (include "argocd.setting.sources" . | fromJson) "flag")) }}
{{- end }}

{{/* (list text isFlag): only a flag may be as short as 1 or t. Argo CD ignores such a variable. */}}
{{- define "argocd.setting.boolean" }}
  {{- $word := first . | lower }}
  {{- if eq $word "true" "false" }}{{ $word }}{{ else if and (last .) (eq $word "t" "1" "f" "0") }}{{ eq $word "t" "1" }}{{ end }}
{{- end }}

{{/* The other namespaces in which a component looks for Applications. The key counts even in a ConfigMap that the user keeps. */}}
{{- define "argocd.applicationNamespaces" }}
  {{- get .argocd.params "application.namespaces" | default (include "argocd.setting" (list . "--application-namespaces" "ARGOCD_APPLICATION_NAMESPACES")) }}
{{- end }}

{{- define "argocd.applicationSetNamespaces" }}
  {{- include "argocd.setting" (list .argocd.components.applicationSet "--applicationset-namespaces" "ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES") }}
{{- end }}

{{/* (list component prefix): the flags for a component's own logLevel and logFormat. Its key in configs.params beats them. */}}
{{- define "argocd.logFlags" }}
  {{- $component := first . }}
  {{- range $option := list "level" "format" }}
    {{- $own := get $component.values (print "log" (title .)) }}
    {{- $key := printf "%s.log.%s" (last $) . }}
    {{- if and $own (not (hasKey $component.argocd.givenParams $key)) }}
- {{ printf "--log%s=%s" . $own | toJson }}
    {{- else if and $own (ne $own (get $component.argocd.params $key)) }}
      {{- include "argocd.warn" (list $component (printf ".log%s: configs.params.%q wins over it. Remove one of them." (title .) $key)) }}
    {{- end }}
  {{- end }}
{{- end }}
