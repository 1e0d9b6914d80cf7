{{/* Takes a component: pods that the API server would refuse, and options that cancel each other. */}}
{{- define "argocd.checks.pod" }}
  {{- $values := .values }}
  {{- if and (eq (toString $values.dnsPolicy) "None") (not $values.dnsConfig.nameservers) }}
    {{- include "argocd.refuse" (dict "component" . "key" "dnsPolicy"
      "problem" "is None, which needs a name server"
      "remedy" "Set dnsConfig.nameservers") }}
  {{- end }}
  {{- if and $values.hostNetwork (deepEqual $values.hostUsers false) }}
    {{- include "argocd.refuse" (dict "component" . "key" "hostNetwork"
      "problem" "cannot be combined with hostUsers: false"
      "remedy" "Set hostUsers to true for this component") }}
  {{- end }}
  {{- range $name, $probe := pick $values "livenessProbe" "startupProbe" }}
    {{- if and $probe.enabled (gt (int $probe.successThreshold) 1) }}
      {{- include "argocd.refuse" (dict "component" $ "key" (print $name ".successThreshold")
        "problem" "must be 1 for this kind of probe"
        "remedy" "Set 1") }}
    {{- end }}
  {{- end }}
  {{- if and $values.affinity (hasKey .argocd.changed (print .key ".podAntiAffinity")) }}
    {{- include "argocd.warn" (dict "id" "overridden" "component" . "key" "podAntiAffinity"
      "problem" (printf "has no effect, because %s.affinity replaces the presets" .key)
      "remedy" "Write the rule into that, or remove one of them") }}
  {{- end }}
  {{- /* A templated name may come out empty. */}}
  {{- range $values.env }}
    {{- if not .name }}
      {{- include "argocd.refuse" (dict "component" $
        "finding" "an entry of env has no name"
        "remedy" "Give each entry one") }}
    {{- end }}
  {{- end }}
  {{- include "argocd.checks.distinct" (dict "component" . "key" "containerPorts" "entries" $values.containerPorts) }}
{{- end }}

{{- define "argocd.checks.podLabels" }}
  {{- $labels := include "argocd.text.map" (list .labels .values.podLabels) | fromJson }}
  {{- range $name, $text := .selector }}
    {{- if ne (get $labels $name) $text }}
      {{- include "argocd.warn" (dict "id" "selector-label" "component" $ "key" "podLabels"
        "finding" (printf "%s selects these pods, so it keeps the chart's value" $name)
        "remedy" "Remove it here and from global.podLabels and global.additionalLabels") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component key entries): ports, and their names, must differ from each other. */}}
{{- define "argocd.checks.distinct" }}
  {{- $seen := dict }}
  {{- range $name, $port := .entries }}
    {{- with and $port (get $seen (toString $port)) }}
      {{- include "argocd.refuse" (dict "component" $.component "key" (print $.key "." $name)
        "problem" (printf "is the same as %s" .)
        "remedy" "Give each its own") }}
    {{- end }}
    {{- $_ := set $seen (toString $port) $name }}
  {{- end }}
{{- end }}
