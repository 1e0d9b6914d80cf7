{{/*
argocd.refuse records what cannot work, and argocd.warn what works, but not as written. Both take a dict of:
  root, key        Helm's root context, and the values key that is at fault; or
  component, key   a component, and optionally a key below its section
  problem          what is wrong, reading on from the key: "has no budget"; or
  finding          the same as a clause of its own, which follows the key and a colon
  remedy           what to do about it, as a sentence
A long text may run over several lines between back quotes.
*/}}
{{- define "argocd.refuse" }}
  {{- $_ := set (.component | default .root).argocd.errors (include "argocd.message" .) true }}
{{- end }}

{{- define "argocd.warn" }}
  {{- $_ := set (.component | default .root).argocd.warnings (include "argocd.message" .) true }}
{{- end }}

{{- define "argocd.message" }}
  {{- $text := list (.component).key .key | compact | join "." }}
  {{- with .problem }}{{ $text = printf "%s %s." $text . }}{{ end }}
  {{- with .finding }}{{ $text = printf "%s: %s." $text . }}{{ end }}
  {{- with .remedy }}{{ $text = printf "%s %s" $text (include "argocd.sentence" .) }}{{ end }}
  {{- regexReplaceAll `\s*\n\s*` $text " " }}
{{- end }}

{{/* A text with a full stop, unless it has its own ending. */}}
{{- define "argocd.sentence" }}
  {{- . }}{{ if not (or (hasSuffix "." .) (hasSuffix "?" .)) }}.{{ end }}
{{- end }}

{{/* Takes the root context. Errors are shown together, so that one run finds them all. */}}
{{- define "argocd.stopOnErrors" }}
  {{- with .argocd.errors }}
    {{- fail (printf "the values cannot be used:\n- %s" (include "argocd.messageLines" . | replace "\n" "\n- ")) }}
  {{- end }}
{{- end }}

{{/* Takes the errors or the warnings, and gives a line for each. Past 100 kB it only counts, to fit a ConfigMap. */}}
{{- define "argocd.messageLines" }}
  {{- $lines := list }}
  {{- $size := 0 }}
  {{- range $message := keys . | sortAlpha }}
    {{- $size = add $size (len $message) }}
    {{- if gt $size 100000 }}{{ break }}{{ end }}
    {{- $lines = append $lines $message }}
  {{- end }}
  {{- with sub (len .) (len $lines) }}{{ $lines = append $lines (printf "... and %d more." .) }}{{ end }}
  {{- join "\n" $lines }}
{{- end }}
