{{/* A Kubernetes quantity, such as 500m or 2Gi, as a plain number. Nothing, if the value is none. */}}
{{- define "argocd.quantity" }}
  {{- $text := include "argocd.text" . }}
  {{- $number := regexFind `^\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?` $text }}
  {{- $units := dict "" 1 "n" 1e-9 "u" 1e-6 "m" 1e-3 "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "P" 1e15 "E" 1e18
    "Ki" 0x1p10 "Mi" 0x1p20 "Gi" 0x1p30 "Ti" 0x1p40 "Pi" 0x1p50 "Ei" 0x1p60 }}
  {{- with and $number (get $units (trimPrefix $number $text)) }}{{ mulf (float64 $number) . }}{{ end }}
{{- end }}
