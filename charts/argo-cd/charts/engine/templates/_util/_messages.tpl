{{/*
argocd.refuse records what cannot work, and argocd.warn what works, but not as written. Both take a dict of:
  root, key        Helm's root context, and the values key that is at fault; or
  component, key   a component, and optionally a key below its section
  problem          what is wrong, reading on from the key: "has no budget"; or
  finding          the same as a clause of its own, which follows the key and a colon
  remedy           what to do about it, as a sentence
  id               of a warning: its kind, in a few words. Users list it in acceptWarnings, so it never changes
  about            optional: what tells this warning from others of its kind under the same key, such as a name
A long text may run over several lines between back quotes.
*/}}
{{- define "argocd.refuse" }}
  {{- $_ := set (.component | default .root).argocd.errors (include "argocd.message" .) true }}
{{- end }}

{{- define "argocd.warn" }}
  {{- $warnings := (.component | default .root).argocd.warnings }}
  {{- $_ := set $warnings (include "argocd.message" .) (include "argocd.warningID" .) }}
{{- end }}

{{/* Takes the same, with `isFatal` for an error. */}}
{{- define "argocd.refuseOrWarn" }}
  {{- if .isFatal }}{{ include "argocd.refuse" . }}{{ else }}{{ include "argocd.warn" . }}{{ end }}
{{- end }}

{{/* KIND:KEY or KIND:KEY:ABOUT, as one word that needs no quotes. A line number is left out, since it shifts. */}}
{{- define "argocd.warningID" }}
  {{- $key := regexReplaceAll `, line \d+,|"` (include "argocd.message.key" .) "" }}
  {{- printf "%s:%s" .id (regexReplaceAll `[\s:,\[\]]+` $key "." | trimSuffix ".") }}
  {{- with .about }}:{{ regexReplaceAll `[^-\w./*]+` (toString .) "." }}{{ end }}
{{- end }}

{{- define "argocd.message.key" }}
  {{- list (.component).key .key | compact | join "." }}
{{- end }}

{{- define "argocd.message" }}
  {{- $text := include "argocd.message.key" . }}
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

{{/* Takes the root context. */}}
{{- define "argocd.stopIfStrict" }}
  {{- with and .argocd.values.strict (include "argocd.openWarnings" . | fromJson) }}
    {{- $heading := "strict is true, and the values have warnings (to keep one, list its [ID] in acceptWarnings):" }}
    {{- fail (printf "%s\n%s" $heading (include "argocd.warningList" .)) }}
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

{{/* Takes the root context, and gives JSON: the ID of each warning that acceptWarnings does not list, by its text. */}}
{{- define "argocd.openWarnings" }}
  {{- $open := dict }}
  {{- range $message, $id := .argocd.warnings }}
    {{- $accepted := $.argocd.values.acceptWarnings }}
    {{- $kindAndKey := slice (splitList ":" $id) 0 2 | join ":" }}
    {{- if not (or (has $id $accepted) (has $kindAndKey $accepted)) }}{{ $_ := set $open $message $id }}{{ end }}
  {{- end }}
  {{- toJson $open }}
{{- end }}

{{/* Takes such warnings, and lists them for a reader, each with its ID. */}}
{{- define "argocd.warningList" }}
  {{- $lines := dict }}
  {{- range $message, $id := . }}{{ $_ := set $lines (printf "%s [%s]" $message $id) true }}{{ end }}
  {{- printf "- %s" (include "argocd.messageLines" $lines | replace "\n" "\n- ") }}
{{- end }}
