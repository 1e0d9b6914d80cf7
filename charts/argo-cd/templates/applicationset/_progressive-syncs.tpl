{{/* Applies applicationSet.progressiveSyncs.enabled, and holds the three older ways of saying it against each other. */}}
{{- define "argocd.applicationSet.progressiveSyncs" }}
  {{- $flag := "--enable-progressive-syncs" }}
  {{- $variable := "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_SYNCS" }}
  {{- $key := "applicationsetcontroller.enable.progressive.syncs" }}
  {{- $state := .root.argocd }}
  {{- $spellings := dict "flag" $flag "env" $variable "key" $key }}
  {{- $written := dict }}
  {{- range $source, $_ := include "argocd.setting.sources" (list . $flag $variable) | fromJson }}{{ $_ = set $written $source (get $spellings $source) }}{{ end }}
  {{- $respelt := dict }}
  {{- include "argocd.applicationSet.progressiveSyncs.respell" (dict "component" . "flag" $flag "variable" $variable "key" $key "respelt" $respelt) }}
  {{- $written = merge $written $respelt }}

  {{- $places := dict "flag" "%s in applicationSet.extraArgs" "env" "%s in applicationSet.extraEnv or env" "key" "configs.params.%q" }}
  {{- $found := include "argocd.setting.sources" (list . $flag $variable) | fromJson }}
  {{- $switch := .values.progressiveSyncs.enabled }}
  {{- $winner := "" }}
  {{- $winning := false }}
  {{- range $source := list "flag" "env" "key" }}
    {{- with get $found $source }}
      {{- $place := printf (get $places $source) (get $written $source) }}
      {{- $on := or (eq (lower .) "true") (and (eq $source "flag") (has (lower .) (list "t" "1"))) }}
      {{- if kindIs "bool" $switch }}
        {{- if ne $on $switch }}
          {{- include "argocd.refuse" (list $.root (printf "applicationSet.progressiveSyncs.enabled is %t, and %s says %t. Remove the latter." $switch $place $on)) }}
        {{- end }}
      {{- else if not $winner }}
        {{- $winner = $place }}
        {{- $winning = $on }}
      {{- else if ne $on $winning }}
        {{- include "argocd.warn" (list $.root (printf "%s says %t, but %s wins with %t. Set applicationSet.progressiveSyncs.enabled in place of both." $place $on $winner $winning)) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- if kindIs "bool" $switch }}
    {{- $_ := set $state.params $key (toString $switch) }}
    {{- if not $state.values.configs.params.create }}
      {{- $_ := set .values "env" (prepend .values.env (dict "name" $variable "value" (toString $switch))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Argo CD crashes on the first spelling of the flag and ignores that of the variable and key. Today's spelling wins; .respelt gets the others. */}}
{{- define "argocd.applicationSet.progressiveSyncs.respell" }}
  {{- $root := .component.root }}
  {{- $values := .component.values }}
  {{- $advice := "%s: Argo CD no longer knows %s, so the chart passes %s. Set applicationSet.progressiveSyncs.enabled instead." }}

  {{- $old := replace "syncs" "rollouts" .flag }}
  {{- $renamed := list }}
  {{- $others := list }}
  {{- range $values.extraArgs }}
    {{- if eq (splitList "=" . | first) $old }}
      {{- include "argocd.warn" (list $root (printf $advice "applicationSet.extraArgs" $old $.flag)) }}
      {{- $_ := set $.respelt "flag" $old }}
      {{- $renamed = append $renamed (replace $old $.flag .) }}
    {{- else }}{{ $others = append $others . }}
    {{- end }}
  {{- end }}
  {{- $_ := set $values "extraArgs" (concat $renamed $others) }}

  {{- $oldNames := list (replace "SYNCS" "ROLLOUTS" .variable) "ARGOCD_APPLICATIONSET_ENABLE_PROGRESSIVE_ROLLOUTS" }}
  {{- range $values.env }}
    {{- if has .name $oldNames }}
      {{- include "argocd.warn" (list $root (printf $advice "applicationSet.extraEnv or env" .name $.variable)) }}
      {{- $_ := set $.respelt "env" .name }}
      {{- $_ := set $values "env" (prepend (without $values.env .) (set (omit .) "name" $.variable)) }}
    {{- end }}
  {{- end }}

  {{- $old = replace "syncs" "rollouts" .key }}
  {{- $params := $root.argocd.params }}
  {{- if hasKey $params $old }}
    {{- include "argocd.warn" (list $root (printf $advice "configs.params" $old .key)) }}
    {{- $_ := set $params .key (get $params .key | default (get $params $old)) }}
    {{- $_ := unset $params $old }}
    {{- $_ := set .respelt "key" $old }}
  {{- end }}
  {{- range list $old .key }}
    {{- if hasKey $root.argocd.cm . }}
      {{- include "argocd.warn" (list $root (printf "configs.cm.%q: nothing reads it there. It belongs in configs.params as %s, or set applicationSet.progressiveSyncs.enabled." . $.key)) }}
    {{- end }}
  {{- end }}
{{- end }}
