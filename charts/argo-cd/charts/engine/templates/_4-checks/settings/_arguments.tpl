{{/* (dict run words): a program's arguments, read as it reads them. No message repeats a flag's value in passing. */}}
{{- define "argocd.checks.arguments" }}
  {{- $run := .run }}
  {{- $program := $run.program }}
  {{- $waiting := dict }}
  {{- $previous := "" }}
  {{- range $given := .words }}
    {{- $word := include "argocd.option.text" $given }}
    {{- $isPatched := and $run.component.values.patches (not (has $given $run.component.values.extraArgs)) }}
    {{- $key := print $run.component.key (ternary ".extraArgs" ".patches" (empty $isPatched)) }}
    {{- $head := splitList "=" $word | first }}
    {{- $flag := trimPrefix "--" $head }}
    {{- $hasValue := ne $head $word }}
    {{- $text := trimPrefix (print $head "=") $word }}
    {{- with and (regexMatch `^-\w` $word) (get $program.shorthands (substr 1 2 $word)) }}
      {{- $flag = . }}
      {{- $hasValue = gt (len $word) 2 }}
      {{- $text = substr 2 -1 $word | trimPrefix "=" }}
    {{- end }}

    {{- $option := dict "key" (printf "%s --%s" $key $flag) "isFlag" true }}
    {{- $subject := dict "run" $run "key" $key "word" $word "previous" $previous }}
    {{- $previous = "" }}
    {{- if $waiting }}
      {{- $_ := set $waiting "text" $word }}
      {{- $waiting = dict }}
    {{- else if eq $word "--" }}
      {{- break }}
    {{- else if and (hasPrefix "-" $word) (hasKey $program.flags $flag) (ne $flag $head) }}
      {{- $_ := set $run.options $flag (set $option "text" (ternary $text "true" $hasValue)) }}
      {{- if and (not $hasValue) (eq (get $program.flags $flag) "goBool") }}
        {{- $previous = $word }}
      {{- else if not $hasValue }}
        {{- $waiting = set $option "text" "<X>" }}
      {{- end }}
    {{- else if or (not $word) (include "argocd.hasPlaceholder" $head) }}
      {{- $previous = "unknown" }}
    {{- else if hasPrefix "-" $word }}
      {{- include "argocd.checks.unknownFlag" $subject }}
      {{- $previous = "unknown" }}
    {{- else if ne $subject.previous "unknown" }}
      {{- include "argocd.checks.strayWord" $subject }}
    {{- end }}
  {{- end }}
  {{- with $waiting }}
    {{- include "argocd.checks.shape.refuse" (dict "place" (dict "setting" $run.setting "key" .key)
      "problem" "has no value"
      "remedy" `Add one after an "="`) }}
  {{- end }}
{{- end }}

{{/* (dict run key word) */}}
{{- define "argocd.checks.unknownFlag" }}
  {{- $program := .run.program }}
  {{- $model := .run.component.argocd }}
  {{- $shown := regexFind `^[-.\w]*` .word }}
  {{- $flag := trimAll "-" $shown }}
  {{- $version := .run.component.root.Chart.AppVersion }}
  {{- $problem := printf "has %s, which is no flag of %s %s" $shown $program.name $version }}
  {{- $remedy := "Remove it" }}
  {{- range $key, $other := $model.rules.programs }}
    {{- if hasKey $other.flags $flag }}
      {{- $remedy = printf "It is a flag of %s: move it to %s.extraArgs" $other.name $key }}
    {{- end }}
  {{- end }}
  {{- with include "argocd.nearest" (dict "word" $flag "known" (keys $program.flags)) }}
    {{- $remedy = printf "Did you mean --%s?" . }}
  {{- end }}
  {{- if and (hasKey $program.flags $flag) (regexMatch `^--[-\w]+\s` .word) }}
    {{- $problem = printf "has %s and what follows it in one argument" $shown }}
    {{- $remedy = printf "Write %s=VALUE, or give each its own entry" $shown }}
  {{- end }}
  {{- include "argocd.refuseOrWarn" (dict "isFatal" .run.setting.isFatal "id" "unknown-flag" "about" $flag
    "root" .run.setting.root "key" .key
    "problem" (print $problem ", so that program exits")
    "remedy" $remedy) }}
{{- end }}

{{/* (dict run key word previous): an argument that is neither a flag nor the value of one. */}}
{{- define "argocd.checks.strayWord" }}
  {{- $program := .run.program }}
  {{- $problem := "has an argument that belongs to no flag" }}
  {{- $remedy := `Start a flag with "--"` }}
  {{- $flag := splitList "=" .word | first }}
  {{- if .previous }}
    {{- $problem = printf "has an argument after %s, a switch that is on whatever follows it" .previous }}
    {{- $remedy = printf "Write %s=true or %s=false" .previous .previous }}
  {{- else if hasKey $program.flags $flag }}
    {{- $problem = printf "has %s with no dashes" $flag }}
    {{- $remedy = printf "Write --%s" $flag }}
  {{- end }}
  {{- include "argocd.refuseOrWarn" (dict "isFatal" (and $program.refusesWords .run.setting.isFatal)
    "id" "stray-argument" "about" (or .previous (and (hasKey $program.flags $flag) $flag))
    "root" .run.setting.root "key" .key
    "problem" (printf "%s, so %s %s" $problem $program.name (ternary "exits" "ignores it" $program.refusesWords))
    "remedy" $remedy) }}
{{- end }}
