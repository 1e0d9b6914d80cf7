{{/*
(dict item options): the variables and arguments of a component's program. Fills `options` with what each flag ends up
as: its `text`, and the `key` that set it. A text that only the running pod knows is a placeholder.
*/}}
{{- define "argocd.checks.program" }}
  {{- $component := .item.component }}
  {{- $container := first .item.pod.spec.containers }}
  {{- $words := list }}
  {{- range list $container.command $container.args }}
    {{- if kindIs "slice" . }}{{ $words = concat $words (toStrings .) }}{{ end }}
  {{- end }}
  {{- $program := get $component.argocd.rules.programs $component.key }}
  {{- if and $words (contains $program.name (first $words)) }}
    {{- $setting := dict "root" $component.root "showsValue" true
      "effect" "so Argo CD exits" "isFatal" (include "argocd.runsPinnedVersion" $component) }}
    {{- $run := dict "component" $component "program" $program "setting" $setting "options" .options }}
    {{- range and (kindIs "slice" $container.env) $container.env | default list }}
      {{- if kindIs "map" . }}{{ include "argocd.checks.variable" (dict "run" $run "entry" .) }}{{ end }}
    {{- end }}
    {{- include "argocd.checks.arguments" (dict "run" $run "words" (without (rest $words) "rundex")) }}
    {{- include "argocd.checks.options" $run }}
  {{- end }}
{{- end }}

{{/* Takes the `run` of argocd.checks.program, once all its options are known. */}}
{{- define "argocd.checks.options" }}
  {{- $options := .options }}
  {{- $lowest := $options.tlsminversion | default (dict "text" "1.2") }}
  {{- $highest := $options.tlsmaxversion | default (dict "text" "1.3") }}
  {{- $servesTLS := eq (include "argocd.option.switch" (index $options "disable-tls")) "false" }}
  {{- range $flag, $option := $options }}
    {{- $isUnread := or (and (hasPrefix "tls" $flag) (not $servesTLS))
      (and (eq $flag "tlsciphers") (eq $lowest.text "1.3")) }}
    {{- if not (or $isUnread $option.isChecked) }}
      {{- include "argocd.checks.shape" (dict "setting" $.setting "key" $option.key
        "value" $option.text "type" (get $.program.flags $flag)) }}
    {{- end }}
  {{- end }}

  {{- $versions := .component.argocd.rules.choices.tlsVersions }}
  {{- if and $servesTLS (has $lowest.text $versions) (has $highest.text $versions) (gt $lowest.text $highest.text) }}
    {{- include "argocd.checks.shape.refuse" (dict "place" (dict "setting" .setting "key" $highest.key)
      "problem" (printf "is %s, below the lowest version, %s" $highest.text $lowest.text)
      "remedy" "Raise it, or lower that") }}
  {{- end }}
  {{- range pick $options "status-processors" "operation-processors" }}
    {{- if regexMatch `^\+?0+$` .text }}
      {{- include "argocd.refuse" (dict "root" $.setting.root "key" .key
        "problem" (printf "is %q, so the controller would run with no workers" .text)
        "remedy" "Set a whole number of 1 or more") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes one of the options, or nothing, for a switch that is off by default: "true", "false", or "unknown". */}}
{{- define "argocd.option.switch" }}
  {{- if include "argocd.hasPlaceholder" (.).text }}
    {{- "unknown" }}
  {{- else }}
    {{- and . (include "argocd.setting.boolean" .) | default "false" }}
  {{- end }}
{{- end }}

{{/* Takes a variable's value or an argument. Kubernetes fills in $(NAME), so that becomes a placeholder. */}}
{{- define "argocd.option.text" }}
  {{- $text := include "argocd.text" . }}
  {{- if contains "$(" $text }}{{ regexReplaceAll `\$\([-.\w]+\)` $text "<X>" }}{{ else }}{{ $text }}{{ end }}
{{- end }}
