{{/* Who calls whom inside the release. Both the ingress and the egress rules come from this. */}}
{{- define "argocd.calls" }}
- {to: repoServer, ports: [{port: repo-server, protocol: TCP}], from: [server, controller, notifications, applicationSet]}
- {to: dex, ports: [{port: http, protocol: TCP}, {port: grpc, protocol: TCP}], from: [server]}
- {to: commitServer, ports: [{port: 8086, protocol: TCP}], from: [controller]}
{{- include "argocd.redis.calls" . }}
{{- end }}

{{/* (list component rule...): a policy that lets in the component's callers, then those rules. */}}
{{- define "argocd.networkPolicy.with" }}
{{- $component := first . }}
{{- $state := $component.argocd }}
{{- $own := $component.values.networkPolicy }}
{{- if not $state.calls }}{{ $_ := set $state "calls" (include "argocd.calls" $component | fromYamlArray) }}{{ end }}
{{- $ingress := list }}
{{- $egress := list (dict "ports" (list (dict "port" 53 "protocol" "UDP") (dict "port" 53 "protocol" "TCP"))) }}
{{- range $call := $state.calls }}
  {{- /* A rule with no peers would let everyone pass. */}}
  {{- with and (eq .to $component.key) (include "argocd.networkPolicy.peers" (list $state .from) | fromJsonArray) }}
    {{- $ingress = append $ingress (dict "from" . "ports" $call.ports) }}
  {{- end }}
  {{- with and $own.egress (has $component.key .from) (include "argocd.networkPolicy.peers" (list $state (list .to)) | fromJsonArray) }}
    {{- $egress = append $egress (dict "to" . "ports" $call.ports) }}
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

{{/* (list .argocd keys): the pods of those components that run, as JSON. */}}
{{- define "argocd.networkPolicy.peers" }}
  {{- $peers := list }}
  {{- range last . }}
    {{- with get (first $).components . }}{{ if .enabled }}{{ $peers = append $peers (dict "podSelector" (dict "matchLabels" .selector)) }}{{ end }}{{ end }}
  {{- end }}
  {{- toJson $peers }}
{{- end }}

{{/* The rule, as JSON, that lets any namespace scrape a component. */}}
{{- define "argocd.networkPolicy.metricsRule" -}}
{"from": [{"namespaceSelector": {}}], "ports": [{"port": {{ .traits.metricsTarget | default "metrics" | toJson }}}]}
{{- end }}

{{- define "argocd.networkPolicy" }}{{ include "argocd.networkPolicy.with" (list . (include "argocd.networkPolicy.metricsRule" . | fromJson)) }}{{ end }}
