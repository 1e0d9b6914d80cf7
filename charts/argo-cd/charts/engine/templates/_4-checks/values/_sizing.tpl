{{/* Takes the root context: where `sizing` does less than it seems to. */}}
{{- define "argocd.checks.sizing" }}
  {{- $table := .argocd.sizing.table }}
  {{- $beyond := list }}
  {{- range $name, $count := .argocd.sizing.fleet }}
    {{- $measured := get $table.measured $name }}
    {{- if gt $count (mulf $measured $table.trustedMultiple) }}
      {{- $beyond = append $beyond (printf "%d %s" (int $measured) $name) }}
    {{- end }}
  {{- end }}
  {{- with $beyond }}
    {{- include "argocd.warn" (dict "id" "extrapolation" "root" $ "key" "sizing"
      "problem" (printf "is far beyond the %s that were measured, so its choices are an extrapolation" (join " and " .))
      "remedy" "Watch the controller's memory and queues, and set your own values where they fall short") }}
  {{- end }}

  {{- range $name, $section := pick .argocd.values.configs "cm" "params" }}
    {{- if not $section.create }}
      {{- include "argocd.warn" (dict "id" "not-sized" "root" $ "key" (printf "configs.%s.create" $name)
        "problem" "is false, so what sizing chooses for that ConfigMap does not apply"
        "remedy" "Copy it from NOTES into your own") }}
    {{- end }}
  {{- end }}

  {{- range $key, $component := .argocd.components }}
    {{- $vpa := $component.values.vpa | default dict }}
    {{- if and $component.enabled $vpa.enabled (ne (toString $vpa.updateMode) "Off") }}
      {{- include "argocd.warn" (dict "id" "resized" "component" $component "key" "vpa"
        "problem" "moves the memory limit, which the GOMEMLIMIT or maxmemory that sizing sets does not follow"
        "remedy" "Set its updateMode to Off, or set that yourself") }}
    {{- end }}
  {{- end }}
{{- end }}
