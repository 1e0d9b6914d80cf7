{{/* Who calls whom inside the release. Both the ingress and the egress rules come from this. */}}
{{- define "argocd.calls" }}
- {to: repoServer, ports: [repo-server], from: [server, controller, notifications, applicationSet]}
- {to: dex, ports: [http, grpc], from: [server]}
- {to: commitServer, ports: [8086], from: [controller]}
{{- include "argocd.redis.calls" . }}
{{- end }}

{{/* (list component rule...): a policy that lets in the component's callers, then those rules. */}}
{{- define "argocd.networkPolicy.with" }}
{{- $component := first . }}
{{- $state := $component.root.argocd }}
{{- $own := $component.values.networkPolicy }}
{{- if or $own.create $state.values.global.networkPolicy.create }}
  {{- if not $state.calls }}{{ $_ := set $state "calls" (include "argocd.calls" $component.root | fromYamlArray) }}{{ end }}
  {{- $ingress := list }}
  {{- $egress := list (dict "ports" (list (dict "port" 53 "protocol" "UDP") (dict "port" 53 "protocol" "TCP"))) }}
  {{- range $call := $state.calls }}
    {{- $callee := get $state.components .to }}
    {{- $called := eq .to $component.key }}
    {{- $calling := and $own.egress $callee $callee.enabled (has $component.key .from) }}
    {{- if or $called $calling }}
      {{- $ports := list }}
      {{- range .ports }}{{ $ports = append $ports (dict "port" . "protocol" "TCP") }}{{ end }}
      {{- $callers := list }}
      {{- range .from }}
        {{- with get $state.components . }}{{ if .enabled }}{{ $callers = append $callers (dict "podSelector" (dict "matchLabels" .selector)) }}{{ end }}{{ end }}
      {{- end }}
      {{- /* A rule with no callers would let everyone in. */}}
      {{- if and $called $callers }}{{ $ingress = append $ingress (dict "from" $callers "ports" $ports) }}{{ end }}
      {{- if $calling }}{{ $egress = append $egress (dict "to" (list (dict "podSelector" (dict "matchLabels" $callee.selector))) "ports" $ports) }}{{ end }}
    {{- end }}
  {{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector: {matchLabels: {{ toJson $component.selector }}}
  policyTypes: [Ingress{{ if $own.egress }}, Egress{{ end }}]
  ingress: {{ $own.ingress | default (concat $ingress (rest .)) | toJson }}
  {{- with $own.egress }}
  egress: {{ concat $egress . | toJson }}
  {{- end }}
{{- end }}
{{- end }}

{{/* The rule, as JSON, that lets any namespace scrape a component. */}}
{{- define "argocd.networkPolicy.metricsRule" -}}
{"from": [{"namespaceSelector": {}}], "ports": [{"port": {{ .traits.metricsTarget | default "metrics" | toJson }}}]}
{{- end }}

{{- define "argocd.networkPolicy" }}
  {{- include "argocd.networkPolicy.with" (list . (include "argocd.networkPolicy.metricsRule" . | fromJson)) }}
{{- end }}
