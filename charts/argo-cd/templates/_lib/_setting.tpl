{{/*
(list component "--flag" "VARIABLE"): where the values set one option of a component's program, as JSON with
any of `flag`, `env` and `key`. The first of those wins. A variable taken from elsewhere cannot be known, and is "".
*/}}
{{- define "argocd.setting.sources" }}
  {{- $component := first . }}
  {{- $flag := index . 1 }}
  {{- $variable := last . }}
  {{- $state := $component.root.argocd }}
  {{- $found := dict }}
  {{- $key := dig $component.key "argocd-cmd-params-cm" $variable "" $state.wiring }}
  {{- with and $state.values.configs.params.create (get $state.params $key) }}{{ $_ := set $found "key" . }}{{ end }}
  {{- range $component.values.env }}
    {{- if eq (toString .name) $variable }}{{ $_ := set $found "env" (include "argocd.text" .value) }}{{ end }}
  {{- end }}
  {{- $bare := false }}
  {{- range $component.values.extraArgs }}
    {{- $argument := include "argocd.text" . }}
    {{- if and $bare (not (hasPrefix "-" $argument)) }}{{ $_ := set $found "flag" $argument }}{{ end }}
    {{- $bare = eq $argument $flag }}
    {{- if $bare }}{{ $_ := set $found "flag" "true" }}
    {{- else if hasPrefix (print $flag "=") $argument }}{{ $_ := set $found "flag" (trimPrefix (print $flag "=") $argument) }}
    {{- end }}
  {{- end }}
  {{- toJson $found }}
{{- end }}

{{/* The same arguments: the text that the program ends up with. */}}
{{- define "argocd.setting" }}
  {{- $found := include "argocd.setting.sources" . | fromJson }}
  {{- $found.flag | default (ternary $found.env $found.key (hasKey $found "env")) | default "" }}
{{- end }}

{{/* The same arguments, for a switch: not empty if it is on. */}}
{{- define "argocd.setting.on" }}
  {{- if has (include "argocd.setting" . | lower) (list "true" "t" "1") }}true{{ end }}
{{- end }}
