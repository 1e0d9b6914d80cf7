{{/*
(dict pattern [stopsAtSlash]): one of Argo CD's globs as a regular expression, with no anchors. With `stopsAtSlash`,
only ** matches a slash. A placeholder is plain text. What Argo CD cannot parse still gives a valid expression.
*/}}
{{- define "argocd.glob.regex" }}
  {{- $any := ternary "." `[^/\n]` (empty .stopsAtSlash) }}
  {{- $depth := 0 }}
  {{- range regexFindAll `\$\{[^{}]+\}|\\.|\[!?(\\.|[^\]])+\]|\*\*|[^$\\\[*?{},]+|.` .pattern -1 }}
    {{- if eq . "**" }}.*
    {{- else if eq . "*" }}{{ $any }}*
    {{- else if eq . "?" }}{{ $any }}
    {{- else if eq . "{" }}(?:{{ $depth = add1 $depth }}
    {{- else if and (eq . ",") $depth }}|
    {{- else if and (eq . "}") $depth }}){{ $depth = sub $depth 1 }}
    {{- else if and (hasPrefix "[" .) (hasSuffix "]" .) }}{{ include "argocd.glob.class" . }}
    {{- else }}{{ trimPrefix `\` . | regexQuoteMeta }}
    {{- end }}
  {{- end }}
  {{- repeat (int $depth) ")" }}
{{- end }}

{{/* Takes a class such as [abc], [a-c] or [!a]. It is either one range or a list, in which "-" is plain. */}}
{{- define "argocd.glob.class" }}
  {{- $body := trimPrefix "[" . | trimSuffix "]" }}
  {{- $isNegated := and (hasPrefix "!" $body) (ne $body "!") }}
  {{- if $isNegated }}{{ $body = trimPrefix "!" $body }}{{ end }}
  {{- $letters := splitList "" $body }}
  {{- $isRange := and (regexMatch `^.-.$` $body) (le (first $letters) (last $letters)) }}
  {{- $list := regexReplaceAll `\\(.)` $body "${1}" | regexQuoteMeta | replace "-" `\-` }}
  {{- if $isRange }}
    {{- $list = printf "%s-%s" (regexQuoteMeta (first $letters)) (regexQuoteMeta (last $letters)) }}
  {{- end }}
  {{- printf "[%s%s]" (ternary `^\n` "" $isNegated) $list }}
{{- end }}

{{/* Takes a text. Not empty if Argo CD reads more in it than its letters. */}}
{{- define "argocd.glob.isPattern" }}
  {{- if regexMatch `[*?\[{\\]` (include "argocd.withoutPlaceholders" .) }}true{{ end }}
{{- end }}

{{/* Takes a text, and gives the glob that matches only that text. */}}
{{- define "argocd.glob.literal" }}
  {{- if include "argocd.hasPlaceholder" . }}{{ . }}{{ else }}{{ regexReplaceAll `[*?\[\]{}\\]` . `\${0}` }}{{ end }}
{{- end }}

{{/* Takes a glob, and gives a pattern that matches at least as much, and has no wildcard but one star. */}}
{{- define "argocd.glob.widened" }}{{ regexReplaceAll `(\\.|[*?\[{])(.*(\\.|[*?\]}]))?` . "*" }}{{ end }}

{{/* Takes a pattern whose only wildcard is the star, and gives a regular expression for the lines that match it. */}}
{{- define "argocd.linesLike" }}(?m)^{{ regexQuoteMeta . | replace `\*` `.*` }}${{ end }}

{{/*
(dict pattern lines): as JSON, the lines that have a match in common with the pattern. The only wildcard of either is
the star. Two patterns have such a match if their beginnings agree up to the first star, and their ends do too.
*/}}
{{- define "argocd.linesMeeting" }}
  {{- $parts := splitList "*" .pattern }}
  {{- $beginning := "" }}
  {{- range splitList "" (first $parts) | reverse }}
    {{- $beginning = printf `(?:\*|%s%s)` (regexQuoteMeta .) $beginning }}
  {{- end }}
  {{- $end := "" }}
  {{- range splitList "" (last $parts) }}{{ $end = printf `(?:\*|%s%s)` $end (regexQuoteMeta .) }}{{ end }}

  {{- $lines := regexFindAll (printf `(?m)^%s.*$` $beginning) .lines -1 | join "\n" }}
  {{- $lines = regexFindAll (printf `(?m)^.*%s$` $end) $lines -1 | join "\n" }}
  {{- regexFindAll (print (include "argocd.linesLike" .pattern) `|^.*\*.*$`) $lines -1 | compact | toJson }}
{{- end }}
