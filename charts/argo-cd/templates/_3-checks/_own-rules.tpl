{{/* Takes a component whose NetworkPolicy has rules of the user's. Where a rule cannot be judged, it is trusted. */}}
{{- define "argocd.checks.ownRules" }}
  {{- $own := .values.networkPolicy }}
  {{- range $direction, $rules := pick $own "ingress" "egress" }}
    {{- if and $.argocd.values.openshift.enabled (regexMatch `"port":"[a-z]` (toJson $rules)) }}
      {{- include "argocd.warn" (dict "id" "named-port" "component" $ "key" (print "networkPolicy." $direction)
        "problem" "names a port, which OpenShift's network reads as every port"
        "remedy" "Use its number") }}
    {{- end }}
  {{- end }}

  {{- range $caller, $port := and $own.ingress (include "argocd.ownRules.leftOut" . | fromJson) | default dict }}
    {{- include "argocd.warn" (dict "id" (print "shuts-out-" (lower $caller | replace "." "-"))
      "component" $ "key" "networkPolicy.ingress"
      "problem" (printf "replaces the built-in rules, and does not seem to let %s in" $caller)
      "remedy" (printf "Add a rule for it, with the port %s" (get $.ports $port | include "argocd.text"))) }}
  {{- end }}
{{- end }}

{{/* The callers that a component's own ingress rules leave out, each with the name of a port that it needs. */}}
{{- define "argocd.ownRules.leftOut" }}
  {{- $leftOut := dict }}
  {{- range $call := .argocd.calls }}
    {{- range $port := and (eq $call.to $.key) ($call.needs | default $call.ports) | default list }}
      {{- $rules := include "argocd.ownRules.opening" (dict "component" $ "port" $port) | fromJsonArray }}
      {{- range $call.from }}
        {{- if not (include "argocd.ownRules.admit" (dict "rules" $rules "caller" (get $.argocd.components .))) }}
          {{- $_ := set $leftOut . $port }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- if and .exportsMetrics .values.metrics.enabled .values.metrics.serviceMonitor.enabled }}
    {{- if not (include "argocd.ownRules.admitPrometheus" .) }}{{ $_ := set $leftOut "Prometheus" "metrics" }}{{ end }}
  {{- end }}

  {{- $front := .traits.serviceTarget | default "server" }}
  {{- range $name, $route := pick .values "ingress" "ingressGrpc" "httproute" "grpcroute" "route" }}
    {{- $rules := include "argocd.ownRules.opening" (dict "component" $ "port" $front) | fromJsonArray }}
    {{- /* A proxy among the extra containers has a port of its own. */}}
    {{- if and $route.enabled (not $rules) (not $.values.extraContainers) }}
      {{- $_ := set $leftOut (print $.key "." $name) $front }}
    {{- end }}
  {{- end }}
  {{- toJson $leftOut }}
{{- end }}

{{/* (dict component port): its own ingress rules that open the port of that name, as JSON. */}}
{{- define "argocd.ownRules.opening" }}
  {{- $number := get .component.ports .port | int }}
  {{- $opening := list }}
  {{- range $rule := .component.values.networkPolicy.ingress }}
    {{- $opens := not $rule.ports }}
    {{- range $entry := include "argocd.ownRules.maps" $rule.ports | fromJsonArray }}
      {{- $inRange := and (le (int $entry.port) $number) (le $number (int ($entry.endPort | default $entry.port))) }}
      {{- $isPort := or (not $entry.port) (eq (toString $entry.port) $.port) $inRange }}
      {{- $isPort = or $isPort (include "argocd.hasPlaceholder" $entry.port) }}
      {{- $opens = or $opens (and $isPort (eq (toString ($entry.protocol | default "TCP")) "TCP")) }}
    {{- end }}
    {{- if $opens }}{{ $opening = append $opening $rule }}{{ end }}
  {{- end }}
  {{- toJson $opening }}
{{- end }}

{{/* (dict rules caller): not empty if one of the rules may let that component's pods in. */}}
{{- define "argocd.ownRules.admit" }}
  {{- $caller := .caller }}
  {{- $labels := include "argocd.text.map" (list $caller.labels $caller.values.podLabels $caller.selector) | fromJson }}
  {{- range $rule := .rules }}
    {{- if not $rule.from }}true{{ end }}
    {{- range $peer := include "argocd.ownRules.maps" $rule.from | fromJsonArray }}
      {{- $isMatch := true }}
      {{- range $name, $text := ($peer.podSelector).matchLabels }}
        {{- $isMatch = and $isMatch (eq (toString $text) (get $labels $name)) }}
      {{- end }}
      {{- with index (($peer.namespaceSelector).matchLabels | default dict) "kubernetes.io/metadata.name" }}
        {{- $isMatch = and $isMatch (eq (toString .) $caller.argocd.namespace) }}
      {{- end }}
      {{- if $isMatch }}true{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes a component. Only the user knows where Prometheus runs, so this looks for a rule that is meant for it. */}}
{{- define "argocd.ownRules.admitPrometheus" }}
  {{- $selector := .argocd.values.global.networkPolicy.metricsNamespaceSelector }}
  {{- $selected := print `"namespaceSelector":` (toJson $selector) }}
  {{- range $rule := include "argocd.ownRules.opening" (dict "component" . "port" "metrics") | fromJsonArray }}
    {{- $from := toJson $rule.from }}
    {{- $namesIt := or (regexMatch `monitor|prometheus|metric|observ` $from) (contains $selected $from) }}
    {{- if or $rule.ports (not $rule.from) $namesIt }}true{{ end }}
  {{- end }}
{{- end }}

{{/* Takes what should be a list of maps, and gives as JSON what of it is one. Kubernetes reports the rest. */}}
{{- define "argocd.ownRules.maps" }}
  {{- $maps := list }}
  {{- range and (kindIs "slice" .) . | default list }}
    {{- if kindIs "map" . }}{{ $maps = append $maps . }}{{ end }}
  {{- end }}
  {{- toJson $maps }}
{{- end }}
