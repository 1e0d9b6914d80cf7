{{/* Takes the root context: what `sizing` and the user's own values came to. */}}
{{- define "argocd.sizing.notes" }}
{{- $model := .argocd }}
{{- $fleet := $model.sizing.fleet -}}
Sized for {{ int $fleet.applications }} Applications, {{ int $fleet.objects }} objects and {{ int $fleet.clusters }}
{{- ternary " cluster" " clusters" (eq (int $fleet.clusters) 1) }}, with your own values where you set any:

  {{ printf "%-18s %-5s %-7s %-9s %s" "" "Pods" "CPU" "Memory" "Limit" }}
{{- range $key, $pod := $model.built.pods }}
  {{- $component := get $model.components $key }}
  {{- $pods := dig "replicas" 1 $component.values | include "argocd.text" }}
  {{- with $component.values.standby }}{{ $pods = printf "%s+%d" $pods . }}{{ end }}
  {{- if ($component.values.autoscaling).enabled }}{{ $pods = "auto" }}{{ end }}
  {{- with and (not $component.traits.isHook) (first $pod.spec.containers).resources }}
  {{ printf "%-18s %-5s %-7v %-9v %v" $key $pods .requests.cpu .requests.memory .limits.memory }}
  {{- end }}
{{- end }}

In the ConfigMaps, where a flag or a variable of yours beats them:
{{ range $name, $_ := $model.sizing.params }}
  {{ $name }}: {{ get $model.params $name }}
{{- end }}
{{- range $name, $text := pick $model.cm "timeout.reconciliation" "timeout.reconciliation.jitter" }}
  {{ $name }}: {{ $text }}
{{- end }}
{{- end }}
