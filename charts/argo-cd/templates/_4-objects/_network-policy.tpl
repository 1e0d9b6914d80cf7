{{/* A policy that lets in the component's callers, and any namespace to its metrics. */}}
{{- define "argocd.networkPolicy" }}
  {{- $rules := include "argocd.networkPolicy.metricsRule" . }}
  {{- include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
{{- end }}

{{- define "argocd.networkPolicy.metricsRule" }}
- from:
    - namespaceSelector: {}
  ports:
    - port: {{ .traits.metricsTarget | default "metrics" }}
{{- end }}

{{/* (dict component rules): a policy that lets in the component's callers, then what the YAML of `rules` allows. */}}
{{- define "argocd.networkPolicy.withRules" }}
{{- $component := .component }}
{{- $own := $component.values.networkPolicy }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector:
    matchLabels: {{ toJson $component.selector }}
  policyTypes:
    - Ingress
    {{- if $own.egress }}
    - Egress
    {{- end }}
  ingress:
    {{- if $own.ingress }}
    {{- include "argocd.listEntries" $own.ingress | nindent 4 }}
    {{- else }}
    {{- include "argocd.networkPolicy.fromCallers" $component | nindent 4 }}
    {{- .rules | nindent 4 }}
    {{- end }}
  {{- if $own.egress }}
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    {{- include "argocd.networkPolicy.toCallees" $component | nindent 4 }}
    {{- include "argocd.listEntries" $own.egress | nindent 4 }}
  {{- end }}
{{- end }}

{{/* A rule with no peers would let everyone pass, so these two leave it out. */}}
{{- define "argocd.networkPolicy.fromCallers" }}
{{- range $call := .argocd.calls }}
{{- with and (eq $call.to $.key) (include "argocd.networkPolicy.peers" (dict "root" $.root "keys" $call.from)) }}
- from:
    {{- . | nindent 4 }}
  ports:
    {{- include "argocd.networkPolicy.ports" $call.ports | nindent 4 }}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.networkPolicy.toCallees" }}
{{- range $call := .argocd.calls }}
{{- $callee := list $call.to }}
{{- with and (has $.key $call.from) (include "argocd.networkPolicy.peers" (dict "root" $.root "keys" $callee)) }}
- to:
    {{- . | nindent 4 }}
  ports:
    {{- include "argocd.networkPolicy.ports" $call.ports | nindent 4 }}
{{- end }}
{{- end }}
{{- end }}

{{/* (dict root keys): the pods of those components that run. */}}
{{- define "argocd.networkPolicy.peers" }}
{{- range $key := .keys }}
{{- $peer := get $.root.argocd.components $key }}
{{- if and $peer $peer.enabled }}
- podSelector:
    matchLabels: {{ toJson $peer.selector }}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.networkPolicy.ports" }}
{{- range . }}
- {port: {{ toJson . }}, protocol: TCP}
{{- end }}
{{- end }}
