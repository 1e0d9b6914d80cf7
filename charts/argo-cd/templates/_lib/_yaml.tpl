{{/* Escapes the characters that JSON strings may hold and YAML may not. */}}
{{- define "argocd.yaml.escape" }}
  {{- $text := . }}
  {{- /* Nearly all text is plain ASCII, and this tells so much sooner than a pattern. */}}
  {{- if trimAll "\n !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~" . }}
    {{- range regexFindAll `[\x7f-\x9f\x{feff}\x{fffe}\x{ffff}]` . -1 | uniq }}
      {{- $text = replace . (printf "%+q" . | trimAll `"` | replace `\x` `\u00`) $text }}
    {{- end }}
  {{- end }}
  {{- $text }}
{{- end }}

{{/*
A list or map as YAML. toYaml mangles a few rare texts, and Helm trims documents and deletes "<no value>".
So if the value would not come back the same, wherever it stands and however deep, it is written as JSON.
*/}}
{{- define "argocd.yaml" }}
  {{- $json := toJson . }}
  {{- $yaml := toYaml . }}
  {{- if or (not $yaml) (contains `\` $json) (contains "\u0085" $json) }}
    {{- $seen := print (replace "<no value>" "" $yaml | trim) "\n" }}
    {{- $fragile := or (contains `\u202` $json) (contains "\u0085" $json) (regexMatch `\|\d?\+\n` $seen) }}
    {{- if kindIs "slice" . }}
      {{- if or $fragile (ne $json (fromYamlArray $seen | toJson)) }}{{ $yaml = include "argocd.yaml.escape" $json }}{{ end }}
    {{- else if or $fragile (ne $json (fromYaml $seen | toJson)) }}
      {{- $yaml = "" }}
      {{- range $key, $value := . }}{{ $yaml = printf "%s\n%s: %s" $yaml (toJson $key) (toJson $value) }}{{ end }}
      {{- $yaml = trim $yaml | include "argocd.yaml.escape" }}
    {{- end }}
  {{- end }}
  {{- print $yaml "\n" }}
{{- end }}
