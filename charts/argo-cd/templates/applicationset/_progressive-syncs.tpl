{{/* Applies applicationSet.progressiveSyncs.enabled, and holds the three older ways of saying it against each other. */}}
{{- define "argocd.applicationSet.progressiveSyncs" }}
  {{- $names := dict "flag" "--enable-progressive-syncs" "env" "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_SYNCS" "key" "applicationsetcontroller.enable.progressive.syncs" }}
  {{- $setting := list . $names.flag $names.env }}
  {{- $current := include "argocd.setting.sources" $setting | fromJson }}
  {{- $written := omit $names }}
  {{- include "argocd.applicationSet.progressiveSyncs.respell" (dict "root" .root "values" .values "names" $names "written" $written) }}

  {{- $places := dict "flag" "%s in applicationSet.extraArgs" "env" "%s in applicationSet.extraEnv or env" "key" "configs.params.%q" }}
  {{- $found := include "argocd.setting.sources" $setting | fromJson }}
  {{- $switch := .values.progressiveSyncs.enabled }}
  {{- $winner := dict }}
  {{- range $source := list "flag" "env" "key" }}
    {{- if not (get $found $source) }}{{ continue }}{{ end }}
    {{- $place := printf (get $places $source) (get (ternary $names $written (hasKey $current $source)) $source) }}
    {{- $on := eq (include "argocd.setting.boolean" (list (get $found $source) (eq $source "flag"))) "true" }}
    {{- if kindIs "bool" $switch }}
      {{- include "argocd.refuse.when" (list $ (ne $on $switch) (printf ".progressiveSyncs.enabled is %t, and %s says %t. Remove the latter." $switch $place $on)) }}
    {{- else if not $winner }}
      {{- $winner = dict "place" $place "on" $on }}
    {{- else if ne $on $winner.on }}
      {{- include "argocd.warn" (list $.root (printf "%s says %t, but %s wins with %t. Set applicationSet.progressiveSyncs.enabled in place of both." $place $on $winner.place $winner.on)) }}
    {{- end }}
  {{- end }}

  {{- if kindIs "bool" $switch }}
    {{- $_ := set .argocd.params $names.key (toString $switch) }}
    {{- if not .argocd.values.configs.params.create }}{{ $_ := set .values "env" (prepend .values.env (dict "name" $names.env "value" (toString $switch))) }}{{ end }}
  {{- end }}
{{- end }}

{{/* Argo CD crashes on the first spelling of the flag and ignores that of the variable and key. Today's spelling wins; .written gets the others. */}}
{{- define "argocd.applicationSet.progressiveSyncs.respell" }}
  {{- $advice := "%s: Argo CD no longer knows %s, so the chart passes %s. Set applicationSet.progressiveSyncs.enabled instead." }}
  {{- $old := toJson .names | replace "syncs" "rollouts" | replace "SYNCS" "ROLLOUTS" | fromJson }}
  {{- $renamed := list }}
  {{- range .values.extraArgs }}
    {{- if eq (splitList "=" . | first) $old.flag }}
      {{- include "argocd.warn" (list $.root (printf $advice "applicationSet.extraArgs" $old.flag $.names.flag)) }}
      {{- $_ := set $.written "flag" $old.flag }}
      {{- $_ := set $.values "extraArgs" (without $.values.extraArgs .) }}
      {{- $renamed = append $renamed (replace $old.flag $.names.flag .) }}
    {{- end }}
  {{- end }}
  {{- $_ := set .values "extraArgs" (concat $renamed .values.extraArgs) }}

  {{- range .values.env }}
    {{- if has .name (list $old.env "ARGOCD_APPLICATIONSET_ENABLE_PROGRESSIVE_ROLLOUTS") }}
      {{- include "argocd.warn" (list $.root (printf $advice "applicationSet.extraEnv or env" .name $.names.env)) }}
      {{- $_ := set $.written "env" .name }}
      {{- $_ := set $.values "env" (prepend (without $.values.env .) (set (omit .) "name" $.names.env)) }}
    {{- end }}
  {{- end }}

  {{- $params := .root.argocd.params }}
  {{- if hasKey $params $old.key }}
    {{- include "argocd.warn" (list .root (printf $advice "configs.params" $old.key .names.key)) }}
    {{- $_ := set .written "key" $old.key }}
    {{- $_ := unset (set $params .names.key (get $params .names.key | default (get $params $old.key))) $old.key }}
  {{- end }}
  {{- range $key, $_ := pick .root.argocd.cm $old.key .names.key }}
    {{- include "argocd.warn" (list $.root (printf "configs.cm.%q: nothing reads it there. It belongs in configs.params as %s, or set applicationSet.progressiveSyncs.enabled." $key $.names.key)) }}
  {{- end }}
{{- end }}
