{{/* Takes the backup, whose schedule has five fields or is one word. The API server refuses any other than these. */}}
{{- define "argocd.checks.schedule" }}
  {{- $schedule := .argocd.values.backup.schedule }}
  {{- if include "argocd.hasPlaceholder" $schedule }}{{ $schedule = "@daily" }}{{ end }}
  {{- $words := `^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every ((\d+\.?\d*)([nuµm]?s|[mh]))+)$` }}
  {{- if and (hasPrefix "@" $schedule) (not (regexMatch $words $schedule)) }}
    {{- include "argocd.refuse" (dict "component" . "key" "schedule"
      "problem" (printf "is %q, which Kubernetes refuses" $schedule)
      "remedy" "Set @hourly, @daily, @weekly, @monthly, @yearly or five fields") }}
  {{- end }}
  {{- $fields := list
    (dict "name" "minute" "range" "0 to 59" "value" `0*[1-5]?\d`)
    (dict "name" "hour" "range" "0 to 23" "value" `0*(1?\d|2[0-3])`)
    (dict "name" "day" "range" "1 to 31" "value" `0*([1-9]|[12]\d|3[01])`)
    (dict "name" "month" "range" "1 to 12" "value" `0*([1-9]|1[0-2])|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec`)
    (dict "name" "weekday" "range" "0 to 6" "value" `0*[0-6]|sun|mon|tue|wed|thu|fri|sat`) }}
  {{- range $place, $text := ternary list (regexSplit `\s+` (trim $schedule) 5) (hasPrefix "@" $schedule) }}
    {{- $field := index $fields $place }}
    {{- range splitList "," $text | compact }}
      {{- if not (regexMatch (printf `^(?i:[*?]|(%s)(-(%s))?)(/0*[1-9]\d*)?$` $field.value $field.value) .) }}
        {{- include "argocd.refuse" (dict "component" $ "key" "schedule"
          "problem" (printf "has %q for the %s, which Kubernetes refuses" . $field.name)
          "remedy" (printf "Use *, or numbers from %s" $field.range)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
