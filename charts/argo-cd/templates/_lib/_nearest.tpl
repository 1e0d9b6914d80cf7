{{/*
Takes (word, known words, strict) and prints the known word that it probably stands for, if any: the same but for case and
separators, else one typing slip away, else (unless strict) two neighbouring slips away, or with `extra` before it.
*/}}
{{- define "argocd.nearest" }}
  {{- $word := regexReplaceAll `[^a-z0-9]` (first . | lower | trunc 80) "" }}
  {{- $strict := last . }}
  {{- $oneSlip := list }}
  {{- $twoSlips := list (print "extra" $word) }}
  {{- if gt (len $word) 3 }}
    {{- range $at := until (add1 (len $word) | int) }}
      {{- $head := trunc $at $word }}
      {{- $tail := trimPrefix $head $word | splitList "" }}
      {{- $rest := rest $tail | default list }}
      {{- $after := rest $rest | default list | join "" }}
      {{- $oneSlip = append $oneSlip (printf "%s(?:.%s|.?%s|%s%s%s)" $head (join "" $tail) (join "" $rest) (first $rest | default "") (first $tail | default "") $after) }}
      {{- if gt (len $word) 5 }}{{ $twoSlips = append $twoSlips (printf "%s.{0,3}%s" $head $after) }}{{ end }}
    {{- end }}
  {{- end }}
  {{- $known := dict }}
  {{- range index . 1 }}{{ $_ := set $known (lower . | replace "." "" | replace "-" "" | replace "_" "") . }}{{ end }}
  {{- $lines := keys $known | sortAlpha | join "\n" }}
  {{- $found := get $known $word }}
  {{- range list $oneSlip (ternary list $twoSlips (not (empty $strict))) }}
    {{- if and . (not $found) }}{{ $found = get $known (regexFind (printf "(?m)^(?:%s)$" (join "|" .)) $lines) }}{{ end }}
  {{- end }}
  {{- $found }}
{{- end }}
