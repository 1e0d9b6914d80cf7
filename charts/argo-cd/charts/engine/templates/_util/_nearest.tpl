{{/*
(dict word known strict): the known word that `word` probably stands for, if any. That is the same but for case and
separators, else one typing slip away, else (unless `strict`) two neighbouring slips away, or with `extra` before it.
*/}}
{{- define "argocd.nearest" }}
  {{- $word := regexReplaceAll `[^a-z0-9]` (lower .word | trunc 80) "" }}
  {{- $oneSlip := list }}
  {{- $twoSlips := list (print "extra" $word) }}
  {{- if gt (len $word) 3 }}
    {{- range $at := until (add1 (len $word) | int) }}
      {{- $before := trunc $at $word }}
      {{- $letter := trimPrefix $before $word | trunc 1 }}
      {{- $next := trimPrefix (print $before $letter) $word | trunc 1 }}
      {{- $after := trimPrefix (print $before $letter $next) $word }}
      {{- $missing := print $before "." $letter $next $after }}
      {{- $wrongOrExtra := print $before ".?" $next $after }}
      {{- $swapped := print $before $next $letter $after }}
      {{- $oneSlip = concat $oneSlip (list $missing $wrongOrExtra $swapped) }}
      {{- if gt (len $word) 5 }}{{ $twoSlips = append $twoSlips (print $before ".{0,3}" $after) }}{{ end }}
    {{- end }}
  {{- end }}

  {{- $known := dict }}
  {{- range .known }}{{ $_ := set $known (include "argocd.plainWord" .) . }}{{ end }}
  {{- $lines := keys $known | sortAlpha | join "\n" }}
  {{- $found := get $known $word }}
  {{- if and (not $found) $oneSlip }}
    {{- $found = get $known (regexFind (printf "(?m)^(?:%s)$" (join "|" $oneSlip)) $lines) }}
  {{- end }}
  {{- if and (not $found) (not .strict) }}
    {{- $found = get $known (regexFind (printf "(?m)^(?:%s)$" (join "|" $twoSlips)) $lines) }}
  {{- end }}
  {{- $found }}
{{- end }}

{{/* Takes a name, and gives it in lower case and without separators. */}}
{{- define "argocd.plainWord" }}
  {{- lower . | replace "." "" | replace "-" "" | replace "_" "" | replace ":" "" }}
{{- end }}
