{{/*
Takes the ApplicationSet controller, and applies its progressiveSyncs.enabled. A flag, a variable and a parameter say
the same, and each had an earlier spelling that Argo CD crashes on or ignores. Sets .argocd.progressiveSyncs to:
  respelt   a list of (dict key old new), for each earlier spelling that the chart passes on as today's
  sources   a list of (dict place isOn), for each of the three that is set. The first wins
*/}}
{{- define "argocd.model.progressiveSyncs" }}
  {{- $values := .values }}
  {{- $params := .argocd.params }}
  {{- $flag := "--enable-progressive-syncs" }}
  {{- $variable := "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_SYNCS" }}
  {{- $param := "applicationsetcontroller.enable.progressive.syncs" }}
  {{- $setting := dict "component" . "flag" $flag "variable" $variable }}
  {{- $inTodaysSpelling := include "argocd.setting.sources" $setting | fromJson }}

  {{- /* What is respelt goes first, so that today's spelling wins. */}}
  {{- $respelt := list }}
  {{- $oldNames := dict }}
  {{- $oldFlag := "--enable-progressive-rollouts" }}
  {{- $newFlags := list }}
  {{- range $argument := $values.extraArgs }}
    {{- if eq (splitList "=" $argument | first) $oldFlag }}
      {{- $newFlags = append $newFlags (replace $oldFlag $flag $argument) }}
      {{- $_ := set $values "extraArgs" (without $values.extraArgs $argument) }}
      {{- $_ := set $oldNames "flag" $oldFlag }}
      {{- $respelt = append $respelt (dict "key" "applicationSet.extraArgs" "old" $oldFlag "new" $flag) }}
    {{- end }}
  {{- end }}
  {{- $_ := set $values "extraArgs" (concat $newFlags $values.extraArgs) }}

  {{- range $entry := $values.env }}
    {{- if regexMatch `^ARGOCD_APPLICATIONSET_(CONTROLLER_)?ENABLE_PROGRESSIVE_ROLLOUTS$` $entry.name }}
      {{- $renamed := set (omit $entry "name") "name" $variable }}
      {{- $_ := set $values "env" (prepend (without $values.env $entry) $renamed) }}
      {{- $_ := set $oldNames "env" $entry.name }}
      {{- $respelt = append $respelt (dict "key" "applicationSet.extraEnv or env" "old" $entry.name "new" $variable) }}
    {{- end }}
  {{- end }}

  {{- $oldParam := "applicationsetcontroller.enable.progressive.rollouts" }}
  {{- if hasKey $params $oldParam }}
    {{- $_ := set $params $param (get $params $param | default (get $params $oldParam)) }}
    {{- $_ := unset $params $oldParam }}
    {{- $_ := set $oldNames "key" $oldParam }}
    {{- $respelt = append $respelt (dict "key" "configs.params" "old" $oldParam "new" $param) }}
  {{- end }}

  {{- $found := include "argocd.setting.sources" $setting | fromJson }}
  {{- $sources := list }}
  {{- range list
    (dict "source" "flag" "name" $flag "place" "%s in applicationSet.extraArgs")
    (dict "source" "env" "name" $variable "place" "%s in applicationSet.extraEnv or env")
    (dict "source" "key" "name" $param "place" "configs.params.%q") }}
    {{- if get $found .source }}
      {{- $name := ternary .name (get $oldNames .source | default .name) (hasKey $inTodaysSpelling .source) }}
      {{- $says := include "argocd.setting.boolean" (dict "text" (get $found .source) "isFlag" (eq .source "flag")) }}
      {{- $sources = append $sources (dict "place" (printf .place $name) "isOn" (eq $says "true")) }}
    {{- end }}
  {{- end }}
  {{- $_ := set .argocd "progressiveSyncs" (dict "respelt" $respelt "sources" $sources) }}

  {{- if kindIs "bool" $values.progressiveSyncs.enabled }}
    {{- $text := toString $values.progressiveSyncs.enabled }}
    {{- $_ := set $params $param $text }}
    {{- if not .argocd.values.configs.params.create }}
      {{- $_ := set $values "env" (prepend $values.env (dict "name" $variable "value" $text)) }}
    {{- end }}
  {{- end }}
{{- end }}
